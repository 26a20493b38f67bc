#include "games/sixball/view/layout.hpp"

namespace ochi::sixball {

Layout lay_out(Rect area, bool faces_left) {
  // In ball widths. The well shows one row more than it holds, where pieces appear.
  constexpr float rim = 0.22F;
  constexpr Vec well{10 + 2 * rim, 1 + shown_rows * row_height + 2 * rim};
  constexpr float gap = 0.25F;
  constexpr float column = 2.7F;
  constexpr float strip = 1.75F;
  const Rect wide = area.fitted((well.x + gap + column) / well.y);
  const Rect tall = area.fitted(well.x / (well.y + gap + strip));

  Layout layout;
  const bool is_wide = wide.h / well.y >= tall.w / well.x;
  const float ball = layout.ball = is_wide ? wide.h / well.y : tall.w / well.x;
  layout.well = layout.whole = is_wide ? wide : tall;
  if (is_wide) {
    Rect side =
        faces_left ? layout.well.cut_left(column * ball, gap * ball) : layout.well.cut_right(column * ball, gap * ball);
    layout.next = side.cut_top(3 * ball, gap * ball);
    layout.score = side.cut_bottom(3 * ball, gap * ball);
    layout.tray = side;
  } else {
    Rect top = layout.well.cut_top(strip * ball, gap * ball);
    layout.score = top.cut_left(3.2F * ball, gap * ball);
    layout.next = top.cut_right(2 * ball, gap * ball);
    layout.tray = top;
  }
  layout.origin = {layout.well.x + rim * ball, layout.well.bottom() - rim * ball};
  return layout;
}

}  // namespace ochi::sixball
