#include "games/link/view/layout.hpp"

namespace ochi::link {

Layout lay_out(Rect area) {
  constexpr Rect board{-496, -570, 992, 1110};
  constexpr float gap = 36;
  constexpr Vec side{370, 250};
  // The bowl comes first, and the other panels get what it leaves.
  const float scale = std::max(std::min(area.w / board.w, area.h / board.h), 0.001F);
  // A miniature's would be too small to read.
  const bool has_panels = scale >= 0.35F;
  const bool is_wide = has_panels && area.w >= (board.w + gap + side.x) * scale;
  const bool is_tall = has_panels && area.h >= (board.h + gap + side.y) * scale;

  Layout layout;
  Rect room = layout.whole = Rect::around(
      area.centre(), Vec{board.w + (is_wide ? gap + side.x : 0), board.h + (is_tall ? gap + side.y : 0)} * scale);
  if (is_wide) {
    layout.figures = room.cut_right(side.x * scale, gap * scale);
    layout.card = layout.figures.cut_top(520 * scale, gap * scale);
  } else if (is_tall) {
    layout.card = room.cut_top(side.y * scale, gap * scale);
  }
  layout.lens = {Vec{room.x, room.y} - Vec{board.x, board.y} * scale, scale};
  layout.header = room.cut_top(136 * scale);
  layout.field = room;
  layout.fever_gauge = layout.lens.to_screen(Rect{-268, 484, 536, 56});
  return layout;
}

}  // namespace ochi::link
