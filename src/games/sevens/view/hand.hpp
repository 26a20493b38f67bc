#pragma once

#include "games/sevens/view/frame.hpp"

namespace ochi::sevens {

/// Sorted, with the playable cards lifted. Each card eases from its place in `places` to where it belongs.
void draw_hand(const Frame& frame, HandPlaces& places);

}  // namespace ochi::sevens
