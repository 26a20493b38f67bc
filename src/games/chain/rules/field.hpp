#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/bits.hpp"

namespace ochi::chain {

inline constexpr int field_width = 6;
inline constexpr int shown_rows = 12;
/// With the hidden one, in which nothing connects or pops.
inline constexpr int field_rows = 13;

/// Its three bits are a cell's bits in the field's planes. A colour has one of the upper two.
enum class Blob : std::uint8_t { none, nuisance, red, green, blue, yellow, purple };
inline constexpr int blob_count = 7;
inline constexpr int colour_count = 5;

constexpr bool is_colour(Blob blob) { return blob >= Blob::red; }
constexpr Blob colour_at(int index) { return static_cast<Blob>(index + static_cast<int>(Blob::red)); }
constexpr int index_of(Blob colour) { return static_cast<int>(colour) - static_cast<int>(Blob::red); }

/// From the left wall and from the floor.
struct Cell {
  int x = 0;
  int y = 0;

  constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  friend constexpr bool operator==(Cell, Cell) = default;
};

/// A player loses when it is filled as a pair is due.
inline constexpr Cell spawn_cell{2, shown_rows - 1};

/// The floor is the highest bit, so that adding the bits above a gap to themselves lets them fall.
using Column = std::uint16_t;
constexpr Column row_bit(int y) { return static_cast<Column>(0x8000 >> y); }
constexpr Column rows_below(int y) { return static_cast<Column>(0xffff0000 >> y); }

/// A set of cells that fills one vector register. The last two columns are empty.
struct alignas(16) Cells {
  std::array<Column, 8> columns{};

  constexpr bool contains(Cell cell) const { return (columns[cell.x] & row_bit(cell.y)) != 0; }
  constexpr int count() const {
    const auto halves = std::bit_cast<std::array<Bits64, 2>>(columns);
    return count_bits(halves[0]) + count_bits(halves[1]);
  }

  constexpr void hash_into(Hasher& hasher) const { hasher.add(columns); }
  friend constexpr bool operator==(const Cells&, const Cells&) = default;
};

using Heights = std::array<int, field_width>;

struct Field {
  std::array<Cells, 3> planes{};

  constexpr Blob at(Cell cell) const {
    int code = 0;
    for (int plane = 0; plane < 3; ++plane) code |= planes[plane].contains(cell) ? 1 << plane : 0;
    return static_cast<Blob>(code);
  }

  /// Into an empty cell.
  constexpr void put(Cell cell, Blob blob) {
    for (int plane = 0; plane < 3; ++plane)
      planes[plane].columns[cell.x] |= (static_cast<int>(blob) >> plane & 1) * row_bit(cell.y);
  }

  constexpr void remove(const Cells& cells) {
    for (Cells& plane : planes) {
      for (int x = 0; x < field_width; ++x) plane.columns[x] &= ~cells.columns[x];
    }
  }

  constexpr Column filled(int x) const { return planes[0].columns[x] | planes[1].columns[x] | planes[2].columns[x]; }
  /// Up to its highest blob.
  constexpr int height(int x) const { return 16 - lowest_index(filled(x) | 1 << 16); }
  constexpr Heights heights() const { return {height(0), height(1), height(2), height(3), height(4), height(5)}; }

  /// Of a settled field.
  constexpr int count() const { return height(0) + height(1) + height(2) + height(3) + height(4) + height(5); }

  /// On top of a column. A blob that would lie above the hidden row vanishes.
  constexpr void stack(int x, Blob blob) {
    if (const int y = height(x); y < field_rows) put({x, y}, blob);
  }

  constexpr bool is_empty() const { return *this == Field(); }
  constexpr bool is_settled() const {
    for (int x = 0; x < field_width; ++x) {
      if (filled(x) != rows_below(height(x))) return false;
    }
    return true;
  }

  constexpr void hash_into(Hasher& hasher) const { hasher.add(planes); }
  friend constexpr bool operator==(const Field&, const Field&) = default;
};

/// From the floor up, column by column.
template <class Visit>
constexpr void for_each_blob(const Field& field, Visit visit) {
  for (int x = 0; x < field_width; ++x) {
    for (int y = 0; y < field.height(x); ++y) {
      if (const Blob blob = field.at({x, y}); blob != Blob::none) visit(Cell{x, y}, blob);
    }
  }
}

constexpr Field settled(const Field& field) {
  Field result;
  for_each_blob(field, [&](Cell cell, Blob blob) { result.stack(cell.x, blob); });
  return result;
}

}  // namespace ochi::chain
