#pragma once

#include "draw/canvas.hpp"
#include "games/sixball/view/effects.hpp"

namespace ochi::sixball {

/// The next piece, the score and the tray.
void draw_panels(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects);

/// A shape in small balls, each `ball` wide.
void draw_emblem(Canvas& canvas, Shape shape, Vec centre, float ball, Posture posture = {});

}  // namespace ochi::sixball
