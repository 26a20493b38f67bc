#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/hash.hpp"

namespace ochi::tetromino {

inline constexpr int field_width = 10;
inline constexpr int turn_count = 4;

enum class Piece : std::uint8_t { i, o, t, l, j, s, z };
inline constexpr int piece_count = 7;
inline constexpr std::array<Piece, piece_count> all_pieces{Piece::i, Piece::o, Piece::t, Piece::l,
                                                           Piece::j, Piece::s, Piece::z};

/// From the left wall and from the floor.
struct Cell {
  int x = 0;
  int y = 0;

  constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  friend constexpr bool operator==(Cell, Cell) = default;
};

/// Bit x stands for column x.
using Row = std::uint16_t;
inline constexpr Row full_row = (1 << field_width) - 1;

/// A piece in one of its four turns.
struct Shape {
  /// From the lower left corner of their own bounds.
  std::array<Cell, 4> cells;
  std::array<Row, 4> rows;
  int width;
  int height;
  /// Where that corner is in the square box that the piece turns in.
  Cell inset;
  /// The cell that other programs place it by, from that corner.
  Cell pivot;
  /// The first turn that has the same cells.
  int twin;

  constexpr std::uint64_t four_rows() const { return std::bit_cast<std::uint64_t>(rows); }
};

constexpr int box_size(Piece piece) { return piece == Piece::i ? 4 : piece == Piece::o ? 2 : 3; }

inline constexpr auto shapes = [] {
  // In the box, before any turn.
  constexpr std::array<std::array<Cell, 4>, piece_count> flat{{{{{0, 2}, {1, 2}, {2, 2}, {3, 2}}},
                                                               {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                                               {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}},
                                                               {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}},
                                                               {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}},
                                                               {{{0, 1}, {1, 1}, {1, 2}, {2, 2}}},
                                                               {{{1, 1}, {2, 1}, {0, 2}, {1, 2}}}}};
  std::array<std::array<Shape, turn_count>, piece_count> table{};
  for (int piece = 0; piece < piece_count; ++piece) {
    std::array<Cell, 4> cells = flat[piece];
    const int last = box_size(all_pieces[piece]) - 1;
    const auto turned = [last](Cell cell) { return Cell{cell.y, last - cell.x}; };
    Cell pivot{last / 2, last - 1};
    for (Shape& shape : table[piece]) {
      shape.inset = {std::ranges::min(cells, {}, &Cell::x).x, std::ranges::min(cells, {}, &Cell::y).y};
      for (int i = 0; i < 4; ++i) {
        const Cell cell = shape.cells[i] = cells[i] - shape.inset;
        shape.rows[cell.y] |= 1 << cell.x;
        shape.width = std::max(shape.width, cell.x + 1);
        shape.height = std::max(shape.height, cell.y + 1);
        cells[i] = turned(cells[i]);
      }
      shape.pivot = pivot - shape.inset;
      pivot = turned(pivot);
      while (table[piece][shape.twin].rows != shape.rows) ++shape.twin;
    }
  }
  return table;
}();

constexpr const Shape& shape_of(Piece piece, int turn) { return shapes[static_cast<int>(piece)][turn]; }
/// How many turns look different.
constexpr int distinct_turns(Piece piece) { return shape_of(piece, turn_count - 1).twin + 1; }

/// A piece somewhere on a field.
struct Pose {
  Piece piece = Piece::i;
  /// Quarter turns clockwise.
  int turn = 0;
  /// Its leftmost column and its lowest row.
  int x = 0;
  int y = 0;

  constexpr const Shape& shape() const { return shape_of(piece, turn); }
  constexpr Pose moved(int across, int up) const { return {piece, turn, x + across, y + up}; }
  /// The same for all poses that cover the same cells.
  constexpr Pose canonical() const { return {piece, shape().twin, x, y}; }
  /// The lower left corner of the box that it turns in.
  constexpr Cell box() const { return Cell{x, y} - shape().inset; }
  constexpr std::array<Cell, 4> cells() const {
    std::array<Cell, 4> placed = shape().cells;
    for (Cell& cell : placed) cell = cell + Cell{x, y};
    return placed;
  }

  constexpr void hash_into(Hasher& hasher) const { hasher.add(piece, turn, x, y); }
  friend constexpr bool operator==(const Pose&, const Pose&) = default;
};

constexpr Pose pose_at_pivot(Piece piece, int turn, Cell pivot) {
  const Cell corner = pivot - shape_of(piece, turn).pivot;
  return {piece, turn, corner.x, corner.y};
}

inline constexpr int spawn_row = 19;
constexpr Pose spawn_pose(Piece piece) { return {piece, 0, piece == Piece::o ? 4 : 3, spawn_row}; }

}  // namespace ochi::tetromino
