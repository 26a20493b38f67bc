#include "games/tetromino/rules/rack.hpp"

#include <bit>
#include <cassert>
#include <cstring>
#include <functional>
#include <numeric>

#include "core/bits.hpp"

namespace ochi::tetromino {

void Rack::reset(int height) {
  size_ = 0;
  height_ = std::min(height, field_rows);
  parent_ = {};
}

void Rack::trim() {
  const auto is_empty = [&](const Row* row) {
    return std::accumulate(row, row + size_, Row{}, std::bit_or<Row>()) == 0;
  };
  while (height_ > 0 && is_empty(rows_[height_ - 1].data())) --height_;
}

void Rack::set(int index, const Field& field) {
  assert(index < usual_size + widest_vector && field.height() <= height_);
  for (int y = 0; y < height_; ++y) rows_[y][index] = field.rows[y];
}

void Rack::add_placed(const Rack& from, int index, Piece piece, std::span<const Landing> landings) {
  static_assert(std::endian::native == std::endian::little);
  constexpr Bits64 each_row = 0x0001'0001'0001'0001;
  int next = size_;
  for (int y = 0; y < from.height_; ++y) parent_[y] = from.rows_[y][index];
  for (int y = 0; y < height_; ++y) std::fill_n(&rows_[y][next], widest_vector, Row{parent_[y]});
  for (const Landing landing : landings) {
    const Pose pose = landing.pose(piece);
    Bits64 four_rows = 0;
    std::memcpy(&four_rows, &parent_[pose.y], sizeof four_rows);
    four_rows |= std::bit_cast<Bits64>(pose.shape().rows) << pose.x;
    for (int i = 0; i < 4; ++i) rows_[pose.y + i][next] = static_cast<Row>(four_rows >> 16 * i);
    // Adding one carries out of a full row.
    if (((four_rows + each_row) & each_row << field_width) != 0) [[unlikely]] {
      Field cleared;
      std::copy_n(parent_.begin(), field_rows, cleared.rows.begin());
      cleared.place(pose);
      set(next, cleared);
    }
    ++next;
  }
  size_ = next;
}

}  // namespace ochi::tetromino
