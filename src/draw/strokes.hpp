#pragma once

#include <span>

#include "draw/canvas.hpp"

// Lines and rings too long for one sprite. Their parts overlap, so they look best opaque.
namespace ochi {

/// With round ends and corners.
void draw_line(Canvas& canvas, std::span<const Vec> points, float thickness, Paint paint);
/// Clockwise, between two shares of a turn from the top.
void draw_arc(Canvas& canvas, Vec centre, float radius, Vec shares, float thickness, Paint paint);

}  // namespace ochi
