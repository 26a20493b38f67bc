#pragma once

#include "draw/grid.hpp"

namespace ochi::chain {

struct Layout {
  Grid grid;
  Rect whole;
  Rect well;
  Rect tray;
  Rect next;
  Rect badge;
  Rect figures;
  /// Of the side panels.
  float unit = 1;
};

/// The panels go on the side of the rival.
Layout lay_out(Rect area, bool faces_left);

}  // namespace ochi::chain
