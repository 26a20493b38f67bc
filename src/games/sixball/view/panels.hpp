#pragma once

#include "draw/canvas.hpp"
#include "games/sixball/view/layout.hpp"

namespace ochi::sixball {

/// The next piece, the score and the tray. `arrival` goes from 0 to 1 as the newest attack settles into the tray.
void draw_panels(Canvas& canvas, const Layout& layout, const Scene& scene, float fraction, float arrival);

/// A shape in small balls, each `ball` wide.
void draw_emblem(Canvas& canvas, Shape shape, Vec centre, float ball, Posture posture = {});

}  // namespace ochi::sixball
