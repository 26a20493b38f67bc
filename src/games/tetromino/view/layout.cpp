#include "games/tetromino/view/layout.hpp"

namespace ochi::tetromino {

Layout lay_out(Rect area) {
  // In cells.
  constexpr float rim = 0.22F;
  constexpr Vec well{field_width + 2 * rim, shown_rows + 2 * rim};
  constexpr float gap = 0.28F;
  constexpr float meter = 0.42F;
  constexpr float side = 4;
  constexpr float narrow_side = 3.1F;
  constexpr float height = well.y + headroom;
  const Rect wide = area.fitted((2 * side + meter + well.x + 2.5F * gap) / height);
  const Rect narrow = area.fitted((narrow_side + meter + well.x + 1.5F * gap) / height);
  const bool is_wide = wide.h * 1.25F >= narrow.h;

  Layout layout;
  Rect room = layout.whole = is_wide ? wide : narrow;
  const float cell = room.h / height;
  room.cut_top(headroom * cell);
  Rect right = room.cut_right((is_wide ? side : narrow_side) * cell, gap * cell);
  Rect left = is_wide ? room.cut_left(side * cell, gap * cell) : Rect{};
  layout.meter = room.cut_left(meter * cell, gap / 2 * cell);
  layout.well = room;
  layout.hold = is_wide ? left.cut_top(3.7F * cell, gap * cell) : right.cut_top(2.9F * cell, gap * cell);
  layout.next = right.cut_top((is_wide ? 13.4F : 10.4F) * cell, gap * cell);
  layout.figures = is_wide ? left.cut_bottom(12.6F * cell) : right;
  layout.grid = {cell, {room.x + rim * cell, room.bottom() - rim * cell}};
  return layout;
}

}  // namespace ochi::tetromino
