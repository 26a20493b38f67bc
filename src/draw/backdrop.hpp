#pragma once

#include "draw/canvas.hpp"

namespace ochi {

/// The night sky behind every screen.
void draw_backdrop(Canvas& canvas, float seconds);

/// A rounded panel with a soft shadow.
void draw_panel(Canvas& canvas, Rect area, Paint paint = theme::panel, float radius = theme::corner);

/// The dark panel that pieces fall in. It glows as `danger` goes from 0 to 1. Returns how brightly.
float draw_well(Canvas& canvas, Rect area, float unit, float danger, float seconds, bool calm);

}  // namespace ochi
