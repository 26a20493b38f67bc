#pragma once

#include "draw/grid.hpp"
#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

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
