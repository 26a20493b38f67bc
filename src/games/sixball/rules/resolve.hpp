#pragma once

#include "core/inline_vector.hpp"
#include "games/sixball/rules/clear.hpp"
#include "games/sixball/rules/cluster.hpp"
#include "games/sixball/rules/settle.hpp"

// The rules, a decision at a time. Nothing here allocates.
namespace ochi::sixball {

struct Outcome {
  /// Rounds of clearing.
  int chain = 0;
  int attack = 0;
  /// By round, and strongest first within a round. Each takes a colour off the board for good.
  InlineVector<Shape, colour_count> shapes;

  friend constexpr bool operator==(const Outcome&, const Outcome&) = default;
};

/// Settles and clears until nothing changes. Only the `loose` balls may be unsupported, and only they and the
/// `unjudged` ones may be part of a new group. For `Cells` and `LowCells`.
template <class Bits>
Outcome resolve(Pile<Bits>& pile, Side lean, const Bits& loose, const Bits& unjudged = {});

/// Whether nothing would move or clear.
bool is_quiet(const Well& well);

/// Where each of a piece's balls comes to rest on a settled pile, before anything clears: the landing guide.
Cluster resting_places(const Cells& balls, const Piece& piece, Placement placement);

}  // namespace ochi::sixball
