#pragma once

#include "games/sixball/view/motion.hpp"

namespace ochi::sixball {

struct Layout {
  /// A ball's width on screen.
  float ball = 1;
  /// The well's lower left corner.
  Vec origin;
  Rect whole;
  Rect well;
  Rect next;
  Rect score;
  Rect tray;

  Vec to_screen(Vec place) const { return origin + place * ball; }
  Vec to_place(Vec screen) const { return (screen - origin) * (1 / ball); }
};

/// The small panels go beside the well or above it, whichever leaves the balls larger.
Layout lay_out(Rect area, bool faces_left);

}  // namespace ochi::sixball
