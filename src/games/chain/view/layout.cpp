#include "games/chain/view/layout.hpp"

#include "games/chain/rules/field.hpp"

namespace ochi::chain {

Layout lay_out(Rect area, bool faces_left) {
  // In cells. Over the well are the hidden row and the tray.
  constexpr float rim = 0.14F;
  constexpr Vec well{field_width + 2 * rim, shown_rows + 2 * rim};
  constexpr float hidden = 0.85F;
  constexpr float tray = 0.8F;
  constexpr float gap = 0.18F;
  constexpr float side = 2.4F;
  constexpr float height = well.y + hidden + tray;

  Layout layout;
  Rect room = layout.whole = area.fitted((well.x + gap + side) / height);
  const float cell = room.h / height;
  Rect column = faces_left ? room.cut_left(side * cell, gap * cell) : room.cut_right(side * cell, gap * cell);
  layout.tray = room.cut_top(tray * cell, hidden * cell);
  layout.well = room;
  column.cut_top((tray + hidden) * cell);
  layout.next = column.cut_top(5.1F * cell, gap * cell);
  layout.figures = column.cut_bottom(5.7F * cell, gap * cell);
  layout.badge = column.limited({column.w, 0.62F * cell});
  layout.grid = {cell, {room.x + rim * cell, room.bottom() - rim * cell}};
  layout.unit = 0.66F * cell;
  return layout;
}

}  // namespace ochi::chain
