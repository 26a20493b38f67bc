#pragma once

#include "draw/geometry.hpp"
#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

/// A grid of cells on screen.
struct Grid {
  /// A cell's width.
  float cell = 1;
  /// The lower left corner.
  Vec origin;

  /// From cells, with y upward.
  Vec to_screen(Vec place) const { return origin + Vec{place.x, -place.y} * cell; }
  Vec to_place(Vec screen) const { return Vec{screen.x - origin.x, origin.y - screen.y} * (1 / cell); }
};

constexpr Vec place_of(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }
inline constexpr Vec cell_middle{0.5F, 0.5F};

/// Rows that show above the well, where pieces appear.
inline constexpr float headroom = 1.3F;

struct Layout {
  Grid grid;
  Rect whole;
  Rect well;
  Rect meter;
  Rect hold;
  Rect next;
  Rect figures;
};

/// The panels go on both sides of the well or, where that leaves the cells much larger, on one.
Layout lay_out(Rect area);

}  // namespace ochi::tetromino
