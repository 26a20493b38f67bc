#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/hash.hpp"

namespace ochi::match3 {

inline constexpr int board_size = 8;
inline constexpr int cell_count = board_size * board_size;
/// Kinds go from 1.
inline constexpr int kind_count = 7;

/// A set of cells: a byte to a column, with the floor in its lowest bit.
using Bits = std::uint64_t;

inline constexpr Bits all_cells = ~Bits{0};
inline constexpr Bits floor_row = 0x0101010101010101;

constexpr Bits row_bits(int y) { return floor_row << y; }
constexpr Bits column_bits(int x) { return Bits{0xff} << board_size * x; }

/// y counts from the floor.
struct Cell {
  int x = 0;
  int y = 0;

  static constexpr Cell numbered(int index) { return {index / board_size, index % board_size}; }
  constexpr int index() const { return board_size * x + y; }
  constexpr Bits bit() const { return Bits{1} << index(); }
  constexpr bool is_inside() const { return x >= 0 && x < board_size && y >= 0 && y < board_size; }

  void hash_into(Hasher& hasher) const { hasher.add(x, y); }
  friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr Cell first_cell(Bits cells) { return Cell::numbered(std::countr_zero(cells) & (cell_count - 1)); }
constexpr Bits first_bit(Bits cells) { return cells & (~cells + 1); }

template <class Visit>
constexpr void for_each_cell(Bits cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(first_cell(cells));
}

/// What leaves the board is dropped.
template <int dx, int dy>
constexpr Bits moved(Bits cells) {
  constexpr int distance = board_size * dx + dy;
  constexpr Bits rows = floor_row * (dy >= 0 ? 0xff << dy & 0xff : 0xff >> -dy);
  if constexpr (distance >= 0) {
    return cells << distance & rows;
  } else {
    return cells >> -distance & rows;
  }
}

constexpr Bits beside(Bits cells) {
  return moved<1, 0>(cells) | moved<-1, 0>(cells) | moved<0, 1>(cells) | moved<0, -1>(cells);
}

/// The first four have a kind, and the rest have none.
enum class Form : std::uint8_t { plain, flame, star, nova, empty, cube, blocker, hard_blocker, wild = cube };

struct Gem {
  int kind = 0;
  Form form = kind == 0 ? Form::empty : Form::plain;

  /// Five bits, one for each plane of a field.
  constexpr int code() const { return kind | static_cast<int>(form) % 4 << 3; }
  static constexpr Gem coded(int code) {
    return {code & 7, static_cast<Form>((code >> 3) + ((code & 7) == 0 ? 4 : 0))};
  }

  friend constexpr bool operator==(Gem, Gem) = default;
};

/// The board, as one set of cells for each bit of a gem's code.
struct Field {
  std::array<Bits, 5> planes{};

  constexpr Bits coloured() const { return planes[0] | planes[1] | planes[2]; }
  constexpr Bits filled() const { return coloured() | planes[3] | planes[4]; }
  /// Flames, stars and novas.
  constexpr Bits powered() const { return coloured() & (planes[3] | planes[4]); }
  constexpr Bits plain() const { return coloured() & ~powered(); }
  /// Or wild gems.
  constexpr Bits cubes() const { return ~coloured() & planes[3] & ~planes[4]; }
  constexpr Bits blockers() const { return ~coloured() & planes[4]; }
  constexpr Bits hard_blockers() const { return blockers() & planes[3]; }

  constexpr Bits of_kind(int kind) const {
    Bits cells = all_cells;
    for (int plane = 0; plane < 3; ++plane) cells &= (kind >> plane & 1) != 0 ? planes[plane] : ~planes[plane];
    return cells;
  }

  constexpr Gem at(Cell cell) const {
    int code = 0;
    for (int plane = 0; plane < 5; ++plane) code |= static_cast<int>(planes[plane] >> cell.index() & 1) << plane;
    return Gem::coded(code);
  }

  constexpr void put(Bits cells, Gem gem) {
    remove(cells);
    for (int plane = 0; plane < 5; ++plane) planes[plane] |= (gem.code() >> plane & 1) != 0 ? cells : 0;
  }

  constexpr void remove(Bits cells) {
    for (Bits& plane : planes) plane &= ~cells;
  }

  constexpr Field only(Bits cells) const {
    Field part = *this;
    part.remove(~cells);
    return part;
  }

  void hash_into(Hasher& hasher) const { hasher.add(planes); }
  friend constexpr bool operator==(const Field&, const Field&) = default;
};

/// Which special gems a mode has.
enum class Specials : std::uint8_t {
  none,
  arcade,
  /// Five in a line leave a wild gem, which joins a line of any of the first `wild_kinds`.
  wild
};
inline constexpr int wild_kinds = 4;

}  // namespace ochi::match3
