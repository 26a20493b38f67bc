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

  /// From row `y`, in the lowest 16 bits, upward. Those above the ceiling are empty.
  constexpr std::uint64_t four_rows(int y) const {
    constexpr int highest = field_rows - 4;
    if (y > highest) [[unlikely]]
      return rows_at(highest) >> 16 * ((y - highest) & 3);
    return rows_at(y);
  }

  constexpr bool fits(const Pose& pose) const {
    const Shape& shape = pose.shape();
    const auto is_past = [](int place, int last) { return static_cast<unsigned>(place) > static_cast<unsigned>(last); };
    if (is_past(pose.x, field_width - shape.width) || is_past(pose.y, field_rows - shape.height)) return false;
    return (four_rows(pose.y) & shape.four_rows() << pose.x) == 0;
  }

  /// The lowest row that a pose which fits can fall to, but not below `lowest`.
  constexpr int landing_row(const Pose& pose, int lowest = 0) const {
    const std::uint64_t cells = pose.shape().four_rows() << pose.x;
    lowest = std::max(lowest, 0);
    int y = pose.y;
    // Each step brings in one row from below.
    for (std::uint64_t level = four_rows(y); y > lowest; --y) {
      level = level << 16 | rows[y - 1];
      if ((level & cells) != 0) break;
    }
    return y;
  }

  /// Those that a pose would make full.
  constexpr RowSet rows_filled_by(const Pose& pose) const {
    constexpr std::uint64_t each_row = 0x0001'0001'0001'0001;
    // Adding one carries out of a full row, and the product gathers the four carries.
    const std::uint64_t carries =
        ((four_rows(pose.y) | pose.shape().four_rows() << pose.x) + each_row) >> field_width & each_row;
    return carries * 0x1000'2000'4000'8000 >> 60 << pose.y;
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

 private:
  constexpr std::uint64_t rows_at(int y) const {
    std::array<Row, 4> four{};
    std::copy_n(rows.begin() + y, four.size(), four.begin());
    return std::bit_cast<std::uint64_t>(four);
  }
};

}  // namespace ochi::tetromino
