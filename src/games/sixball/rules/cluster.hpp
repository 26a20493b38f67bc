#pragma once

#include <array>

#include "core/inline_vector.hpp"
#include "games/sixball/rules/well.hpp"

// Rigid clusters of balls, pieces and attack packs alike, and how they land.
namespace ochi::sixball {

struct Ball {
  Cell cell;
  Colour colour = Colour::red;

  friend constexpr bool operator==(Ball, Ball) = default;
  constexpr void hash_into(Hasher& hasher) const { hasher.add(cell, colour); }
};

using Cluster = InlineVector<Ball, 10>;

/// Colours go clockwise: from the tip when it points up, and from the upper right when it points down.
using Piece = std::array<Colour, 3>;

constexpr Piece random_piece(Random& random) {
  return {random.pick(all_colours), random.pick(all_colours), random.pick(all_colours)};
}
constexpr Side random_side(Random& random) { return random.below(2) == 0 ? Side::left : Side::right; }

inline constexpr int first_column = 1;
inline constexpr int last_column = 17;
inline constexpr int turn_count = 6;

/// All that decides where a piece ends up.
struct Placement {
  /// The tip's column.
  int x = 9;
  /// Sixths of a turn clockwise from tip up.
  int turn = 0;
  Side lean = Side::left;

  friend constexpr bool operator==(Placement, Placement) = default;
};

/// Where the piece's ball number `ball` is: x from the tip's column, y from the piece's lower row.
constexpr Cell corner_of(int turn, int ball) {
  constexpr std::array<std::array<Cell, 3>, 2> corners{{{{{0, 1}, {1, 0}, {-1, 0}}}, {{{1, 1}, {0, 0}, {-1, 1}}}}};
  return corners[turn % 2][(ball + turn / 2) % 3];
}

/// The piece that looks at turn 0 or 1 as this one does at `turn`.
constexpr Piece turned(const Piece& piece, int turn) {
  constexpr std::array<std::uint8_t, 5> order{1, 2, 0, 1, 2};
  const int first = 2 - (turn >> 1);
  return {piece[order[first]], piece[order[first + 1]], piece[order[first + 2]]};
}

/// The piece on the grid, as near the floor as its column allows.
Cluster cluster_of(const Piece& piece, int x, int turn);

Cluster shifted(Cluster cluster, Cell by);

/// Lowers the cluster from above the pile until it touches, and snaps it to cells.
/// On a pile that fills the well, the result lies above the top row.
Cluster landed(const Cells& balls, const Cluster& cluster, Side lean);

bool fits_in_well(const Cluster& cluster);

/// Returns the cells that it filled.
Cells put(Well& well, const Cluster& cluster);

}  // namespace ochi::sixball
