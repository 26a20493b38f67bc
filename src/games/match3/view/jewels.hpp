#pragma once

#include "draw/canvas.hpp"

// The skins that are cut from seven outlines. A painter's variant is the kind.
namespace ochi::match3 {

/// Red, blue, green, yellow, purple, orange and white.
Paint jewel_paint(int kind);

Paint paint_jewel(Vec point, float pixel, int kind);
Paint paint_pebble(Vec point, float pixel, int kind);
Paint paint_chip(Vec point, float pixel, int kind);

}  // namespace ochi::match3
