#pragma once

#include "games/tetromino/rules/piece.hpp"

namespace ochi::tetromino {

/// Above them is a ceiling.
inline constexpr int field_rows = 48;
inline constexpr int shown_rows = 20;
/// No stack starts higher than this, or is pushed higher.
inline constexpr int stack_rows = 40;

/// Bit y stands for row y.
using RowSet = std::uint64_t;

/// Which cells are filled.
struct Field {
  std::array<Row, field_rows> rows{};

  /// Also true of the walls, the floor and the ceiling.
  constexpr bool is_solid(Cell cell) const {
    return cell.x < 0 || cell.x >= field_width || cell.y < 0 || cell.y >= field_rows ||
           (rows[cell.y] >> cell.x & 1) != 0;
  }

  constexpr bool fits(const Pose& pose) const {
    const Shape& shape = pose.shape();
    if (pose.x < 0 || pose.x + shape.width > field_width || pose.y < 0 || pose.y + shape.height > field_rows) {
      return false;
    }
    int overlap = 0;
    for (int y = 0; y < shape.height; ++y) overlap |= rows[pose.y + y] & shape.rows[y] << pose.x;
    return overlap == 0;
  }

  /// One more than the highest row that has a filled cell. Rows from `most` up are known to be empty.
  constexpr int height(int most = field_rows) const {
    while (most > 0 && rows[most - 1] == 0) --most;
    return most;
  }

  /// Locks a piece and clears the rows that it fills. Returns those rows, as they were numbered before.
  constexpr RowSet place(const Pose& pose) {
    const Shape& shape = pose.shape();
    RowSet filled = 0;
    for (int y = 0; y < shape.height; ++y) {
      rows[pose.y + y] |= shape.rows[y] << pose.x;
      if (rows[pose.y + y] == full_row) filled |= RowSet{1} << (pose.y + y);
    }
    if (filled != 0) remove_rows(rows, filled);
    return filled;
  }

  template <class Rows>
  static constexpr void remove_rows(Rows& rows, RowSet gone) {
    int kept = 0;
    for (int y = 0; y < field_rows; ++y) {
      if ((gone >> y & 1) == 0) rows[kept++] = rows[y];
    }
    std::fill(rows.begin() + kept, rows.end(), typename Rows::value_type{});
  }

  friend constexpr bool operator==(const Field&, const Field&) = default;
};

}  // namespace ochi::tetromino
