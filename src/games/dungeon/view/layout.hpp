#pragma once

#include "draw/grid.hpp"
#include "games/dungeon/rules/cells.hpp"

namespace ochi::dungeon {

/// Parts for which there is no room are empty.
struct Layout {
  Rect whole;
  Grid grid;
  Rect well;
  /// Over the well, for the next drop.
  Rect tray;
  Rect hero_panel;
  Rect portrait;
  Rect health;
  Rect skill;
  /// Gems, the multiplier, keys and power.
  std::array<Rect, 4> counters;
  Rect relics;
  Rect floor_panel;
  Rect floor_name;
  Rect goal;
  Rect score;
  /// The monsters, or what the first fight has to say.
  Rect notes;

  bool is_miniature() const { return hero_panel.w <= 0; }
  float small_text() const { return std::min(0.28F * grid.cell, theme::small_text); }
  float body_text() const { return std::min(0.37F * grid.cell, theme::body_text); }
};

Layout lay_out(Rect area);

/// A cell's middle, in cells from the well's lower left corner, with y downward as on screen.
constexpr Vec place_of(Cell cell) { return {static_cast<float>(cell.x) + 0.5F, -static_cast<float>(cell.y) - 0.5F}; }

}  // namespace ochi::dungeon
