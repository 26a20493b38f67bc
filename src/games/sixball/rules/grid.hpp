#pragma once

#include <cstdint>

#include "core/bits.hpp"

// The honeycomb, and how its cells are numbered in a bit set.
namespace ochi::sixball {

inline constexpr int right_wall = 18;
inline constexpr int well_rows = 32;
inline constexpr int shown_rows = 14;
/// Rows below the danger line.
inline constexpr int safe_rows = 12;

/// `y` counts rows from the floor and `x` counts half balls from the left; x + y is even.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  constexpr void hash_into(Hasher& hasher) const { hasher.add(x, y); }
};

constexpr bool inside(int x) { return x >= 0 && x <= right_wall; }

enum class Side : std::int8_t { left = -1, right = 1 };
constexpr int sign(Side side) { return static_cast<int>(side); }
constexpr Side opposite(Side side) { return side == Side::left ? Side::right : Side::left; }

// Two rows take 21 bits: 10 cells, a gap, 9 cells, a gap. So each neighbour is the same distance away in every
// row, and nothing that is shifted across a wall lands on a cell.
inline constexpr int east = 1;
inline constexpr int north_west = 10;
inline constexpr int north_east = 11;
inline constexpr int two_rows = 21;

constexpr int index_of(Cell cell) { return (cell.x + two_rows * cell.y) / 2; }
constexpr Cell cell_at(int index) { return {2 * index % two_rows, 2 * index / two_rows}; }

/// All 32 rows. The rules also run on narrower sets, which is faster: `Bits128` holds the rows below the danger line.
using Cells = WideBits<6>;
/// The lowest 18 rows: a well that is not lost, with a piece on top.
using LowCells = WideBits<3>;

template <class Predicate>
constexpr Cells cells_where(Predicate holds) {
  Cells cells;
  for (int y = 0; y < well_rows; ++y) {
    for (int x = y % 2; x <= right_wall; x += 2) {
      if (holds(Cell{x, y})) cells.set(index_of({x, y}));
    }
  }
  return cells;
}

constexpr bool contains(const Cells& cells, Cell cell) {
  return inside(cell.x) && cell.y >= 0 && cell.y < well_rows && cells.test(index_of(cell));
}

template <class Bits, class Visit>
constexpr void for_each_cell(const Bits& cells, Visit visit) {
  for_each_index(cells, [&](int index) { visit(cell_at(index)); });
}

inline constexpr Cells all_cells = cells_where([](Cell) { return true; });
inline constexpr Cells above_danger_line = cells_where([](Cell cell) { return cell.y >= safe_rows; });

inline constexpr Cells wall_cells = cells_where([](Cell cell) { return cell.x == 0 || cell.x == right_wall; });
inline constexpr Cells floor_cells = cells_where([](Cell cell) { return cell.y == 0; });

/// The given cells and all that touch them. May include gap bits.
template <class Bits>
constexpr Bits with_neighbours(const Bits& cells) {
  const Bits pairs = cells | cells << east;
  return pairs | cells >> east | pairs << north_west | pairs >> north_east;
}

}  // namespace ochi::sixball
