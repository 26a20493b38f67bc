#pragma once

#include "games/match3/view/frame.hpp"

// Parts that the pages of Quest and the panels of Raid and of a duel have in common.
namespace ochi::match3 {

figures::Kind figure_of(Creature creature);

/// Where a fighter's name goes.
Rect name_place(const Layout& layout, int side);

struct Portrait {
  Creature creature;
  int health;
  int full_health;
  bool is_active = false;
  /// Left to the stage, where seats have names of their own.
  bool has_name = true;
};
/// Its panel, with its name, figure and health. Returns the room that is left.
Rect draw_portrait(const Frame& frame, int side, const Portrait& portrait);

/// The face of a choice, with a frame where it has the focus.
void draw_tile(const Frame& frame, Rect area, int choice, bool is_lit);
/// The button that takes the choice that has the focus.
void draw_confirm(const Frame& frame, Rect area, const Text& words);
float width_of_count(int count, float height);
/// A picture and a number. It takes its room from the left of `row`.
void draw_count(const Frame& frame, Rect& row, Sprite picture, int count, Paint paint = theme::ink);

}  // namespace ochi::match3
