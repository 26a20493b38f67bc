#pragma once

#include "ochimono/screens/page.hpp"

namespace ochi {

/// Hands out the places of a list of rows. On a phone on its side, a list that would be too tight for a finger takes
/// two columns. Arrows could not cross between those, since left and right change a value.
class Rows {
 public:
  Rows(const Shell& shell, Rect room, std::size_t count, float usual = theme::row)
      : room_(room),
        columns_(shell.canvas.is_low() && shell.last_device == Device::touch &&
                         row_height(room, count) < 5 * theme::space
                     ? 2
                     : 1),
        per_column_((static_cast<int>(count) + columns_ - 1) / columns_),
        height_(row_height(room, per_column_, usual)) {}

  Rect next() {
    const int index = taken_++;
    const Rect column = room_.column(index / per_column_, columns_, row_gap);
    return {column.x, column.y + static_cast<float>(index % per_column_) * (height_ + row_gap), column.w, height_};
  }

 private:
  Rect room_;
  int columns_;
  int per_column_;
  float height_;
  int taken_ = 0;
};

}  // namespace ochi
