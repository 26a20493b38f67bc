#pragma once

#include "games/chain/play/scene.hpp"
#include "games/chain/view/effects.hpp"

namespace ochi::chain {

/// The previews, the figures and the tray.
void draw_panels(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects);

}  // namespace ochi::chain
