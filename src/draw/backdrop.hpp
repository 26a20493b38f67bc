#pragma once

#include "draw/canvas.hpp"

namespace ochi {

/// The night sky behind every screen.
void draw_backdrop(Canvas& canvas, float seconds);

/// A rounded panel with a soft shadow.
void draw_panel(Canvas& canvas, Rect area, Paint paint = theme::panel, float radius = theme::corner);

}  // namespace ochi
