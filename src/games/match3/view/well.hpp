#pragma once

#include "games/match3/view/frame.hpp"

namespace ochi::match3 {

/// The board, its gems, the cursor and the hint. It glows as `danger` goes from 0 to 1.
void draw_board(const Frame& frame, float danger);
/// Frames its two cells, and points the way of each gem that makes a line.
void draw_swap(Canvas& canvas, const Grid& grid, const Scene& scene, Swap swap, Paint paint);

}  // namespace ochi::match3
