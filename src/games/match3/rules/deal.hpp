#pragma once

#include <optional>

#include "games/match3/rules/field.hpp"

namespace ochi::match3 {

/// A full board with no line and at least one move.
Field deal(Random& random);

struct Shuffle {
  Field field;
  /// For each cell, the one that its gem came from.
  std::array<std::uint8_t, cell_count> sources{};
};

/// The same gems, with no line and at least one move. Nothing where many tries find no such order.
std::optional<Shuffle> shuffled(const Field& field, Specials specials, Random& random);

/// So many of the cells, or all of them.
Bits pick_cells(Bits cells, int count, Random& random);

}  // namespace ochi::match3
