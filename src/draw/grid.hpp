#pragma once

#include "draw/canvas.hpp"

namespace ochi {

/// Square cells on screen. Places on it are in cells, with y upward.
struct Grid {
  /// A cell's width.
  float cell = 1;
  /// The lower left corner.
  Vec origin;

  Vec to_screen(Vec place) const { return origin + Vec{place.x, -place.y} * cell; }
  Vec to_place(Vec screen) const { return Vec{screen.x - origin.x, origin.y - screen.y} * (1 / cell); }
  Vec corner(int x, int y) const { return to_screen({static_cast<float>(x), static_cast<float>(y)}); }
  Vec middle(int x, int y) const { return corner(x, y) + Vec{cell / 2, -cell / 2}; }

  /// The faint lines between its cells.
  void draw_lines(Canvas& canvas, int columns, int rows) const {
    const Paint paint = white.faded(0.045F);
    const Vec top_left = corner(0, rows);
    const Vec size = corner(columns, 0) - top_left;
    const float line = std::max(cell / 28, 1.0F);
    for (int x = 1; x < columns; ++x) canvas.fill({corner(x, 0).x - line / 2, top_left.y, line, size.y}, paint);
    for (int y = 1; y < rows; ++y) canvas.fill({top_left.x, corner(0, y).y - line / 2, size.x, line}, paint);
  }
};

}  // namespace ochi
