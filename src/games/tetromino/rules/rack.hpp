#pragma once

#include <span>

#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

/// A pose of a known piece, in two bytes.
struct Landing {
  static constexpr int row_stride = 16;
  static constexpr int turn_stride = 64 * row_stride;

  std::uint16_t code;

  constexpr Pose pose(Piece piece) const {
    return {piece, code / turn_stride, code % row_stride, code % turn_stride / row_stride};
  }
};

/// Many fields side by side, so that one vector holds the same row of each.
class Rack {
 public:
  /// The most fields that any vector holds.
  static constexpr int widest_vector = 32;

  /// Empties it, for fields no higher than `height`.
  void reset(int height);
  /// Lowers its height to that of its highest field.
  void trim();

  /// These need a rack that is not full.
  void add(const Field& field) { set(size_++, field); }
  /// Adds a field of a lower rack once for each of up to `widest_vector` landings, with the piece placed there.
  void add_placed(const Rack& from, int index, Piece piece, std::span<const Landing> landings);

  int size() const { return size_; }
  bool is_full() const { return size_ >= usual_size; }
  int height() const { return height_; }
  /// Row `y` of each field from `first` on. Past the last field there are stale values.
  const Row* row(int y, int first) const { return &rows_[y][first]; }

 private:
  static constexpr int usual_size = 256;
  /// Every piece is written as four rows.
  static constexpr int padded_rows = field_rows + 3;

  void set(int index, const Field& field);

  alignas(64) std::array<std::array<Row, usual_size + widest_vector>, padded_rows> rows_{};
  /// The field that `add_placed` copies.
  std::array<Row, padded_rows> parent_{};
  int size_ = 0;
  int height_ = 0;
};

}  // namespace ochi::tetromino
