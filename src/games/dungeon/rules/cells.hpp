#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>

#include "core/each_bit.hpp"
#include "match/cursor_keys.hpp"

namespace ochi::dungeon {

inline constexpr int side = 8;
inline constexpr int cell_count = side * side;

/// A set of cells: a byte for each row, from the floor.
using Cells = std::uint64_t;

/// From the lower left.
struct Cell {
  int x = 0;
  int y = 0;

  static constexpr Cell at(int index) { return {index % side, index / side}; }

  constexpr int index() const { return y * side + x; }
  constexpr Cells bit() const { return Cells{1} << index(); }
  constexpr bool is_inside() const { return x >= 0 && x < side && y >= 0 && y < side; }
  constexpr bool is_in(Cells cells) const { return (cells & bit()) != 0; }
  constexpr Cell towards(Direction way) const { return {x + offset_of(way).x, y - offset_of(way).y}; }

  friend constexpr bool operator==(Cell, Cell) = default;
};

inline int steps_between(Cell one, Cell other) { return std::abs(one.x - other.x) + std::abs(one.y - other.y); }

constexpr Cells row_at(int y) { return Cells{0xff} << y * side; }
constexpr Cells column_at(int x) { return Cells{0x0101010101010101} << x; }
/// Two by two, from its lower left corner.
constexpr Cells square_at(Cell corner) { return Cells{0x0303} << corner.index(); }

constexpr Cells widened(Cells cells) { return cells | (cells & ~column_at(0)) >> 1 | (cells << 1 & ~column_at(0)); }
constexpr Cells heightened(Cells cells) { return cells | cells << side | cells >> side; }
/// These and all that share an edge with them.
constexpr Cells with_sides(Cells cells) { return widened(cells) | heightened(cells); }
/// These and all that share an edge or a corner with them.
constexpr Cells with_corners(Cells cells) { return heightened(widened(cells)); }

constexpr int count_of(Cells cells) { return std::popcount(cells); }
/// The lowest, and of those the leftmost.
constexpr Cell first_of(Cells cells) { return Cell::at(std::countr_zero(cells)); }

/// For a `for` loop over a set, in the order of `first_of`.
using Each = EachBit<first_of>;

}  // namespace ochi::dungeon
