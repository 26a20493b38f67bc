#pragma once

#include "draw/grid.hpp"
#include "games/match3/play/scene.hpp"
#include "games/match3/view/skins.hpp"
#include "stage/side_panels.hpp"

namespace ochi::match3 {

/// A mode's own look.
struct Decor {
  Skin skin = Skin::jewel;
  Paint paint;
  /// Two sides face each other, in place of one column of panels.
  bool has_fighters = false;
  /// In cells, on an upright screen: the room for the mode's own panel, or for the spells.
  float strip = 1.2F;
  /// And the width of the panels beside the board.
  float column = 3.4F;
};

Decor decor_of(const Scene& scene);

struct Layout {
  Rect whole;
  Rect well;
  Grid grid;
  /// The panels are beside the board, not over it.
  bool is_wide = true;

  Rect figures{};
  Rect feature{};
  Rect gauge{};

  std::array<Rect, 2> fighters{};
  /// Only where it is not wide.
  Rect spells{};
  Rect message{};

  SidePanels panels(Canvas& canvas) const { return {canvas, 0.52F * grid.cell}; }
  /// As particles count: in cells from the lower left corner, with y downward.
  Vec place_of(Vec screen) const { return (screen - grid.origin) * (1 / grid.cell); }
};

/// Whichever way gives the larger board.
Layout lay_out(Rect area, const Decor& decor, bool faces_left);

/// The places on screen that stand for choices, as of the last frame.
using Buttons = std::vector<std::pair<Rect, int>>;

}  // namespace ochi::match3
