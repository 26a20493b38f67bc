#pragma once

#include "games/match3/view/frame.hpp"

namespace ochi::match3 {

/// Any but the fight. It takes all of the layout's room.
void draw_page(const Frame& frame, const Quest& quest);

void draw_map(const Frame& frame, const Quest& quest, Rect room);

}  // namespace ochi::match3
