#include "games/match3/view/layout.hpp"

namespace ochi::match3 {
namespace {

// In cells.
constexpr float well_rim = 0.14F;
constexpr float well_size = board_size + 2 * well_rim;
constexpr float panel_gap = 0.16F;
constexpr float gauge_height = 0.46F;
constexpr float message_height = 1.05F;

Decor decor_for(const Classic& /*rules*/) { return {Skin::jewel, Paint::hex(0x5560ff), false, 0}; }
Decor decor_for(const Zen& /*rules*/) { return {Skin::pebble, Paint::hex(0x1fb5a8), false, 0}; }
Decor decor_for(const Timed& /*rules*/) { return {Skin::jewel, Paint::hex(0xff8a3c), false, 0.7F}; }
Decor decor_for(const Zoo& /*rules*/) { return {Skin::animal, Paint::hex(0x8cc63a), false, 1.45F}; }
Decor decor_for(const Poker& /*rules*/) { return {Skin::chip, Paint::hex(0x0fa060), false, 3.3F, 5.0F}; }
Decor decor_for(const Versus& /*rules*/) { return {Skin::jewel, Paint::hex(0xb050e0), false, 0.7F}; }
Decor decor_for(const Raid& /*rules*/) { return {Skin::jewel, Paint::hex(0xe0405c), true, 0}; }
Decor decor_for(const Fight& /*rules*/) { return {Skin::rune, Paint::hex(0xa88a62), true, 1.2F}; }

/// Hands out strips of a room, in cells.
struct Cutter {
  Rect room;
  float cell;

  Cutter(Rect area, Vec cells) : room(area.fitted(cells.x / cells.y)), cell(room.w / cells.x) {}
  Rect top(float size) { return size > 0 ? room.cut_top(size * cell, panel_gap * cell) : Rect(); }
  Rect bottom(float size) { return size > 0 ? room.cut_bottom(size * cell, panel_gap * cell) : Rect(); }
  Rect edge(float size, bool is_left) {
    return is_left ? room.cut_left(size * cell, panel_gap * cell) : room.cut_right(size * cell, panel_gap * cell);
  }
};

float with_gaps(std::initializer_list<float> strips) {
  float sum = well_size;
  for (const float strip : strips) sum += strip > 0 ? strip + panel_gap : 0;
  return sum;
}

Layout laid_out(Rect area, const Decor& decor, bool is_wide, bool faces_left) {
  const float column = decor.column;
  // Spells take what room there is.
  const float fighter_column =
      std::clamp((area.w / area.h * with_gaps({message_height}) - well_size) / 2 - panel_gap, 3.75F, 6.5F);
  constexpr float figure_row = 1.15F;
  constexpr float fighter_row = 3.1F;
  const Vec size = decor.has_fighters
                       ? (is_wide ? Vec{with_gaps({fighter_column, fighter_column}), with_gaps({message_height})}
                                  : Vec{well_size, with_gaps({fighter_row, decor.strip, message_height})})
                       : (is_wide ? Vec{with_gaps({column}), with_gaps({gauge_height})}
                                  : Vec{well_size, with_gaps({figure_row, decor.strip, gauge_height})});
  Cutter cut(area, size);
  Layout layout{cut.room, {}, {}, is_wide};
  if (decor.has_fighters) {
    const Rect row = cut.top(is_wide ? 0 : fighter_row);
    for (const int index : {0, 1}) {
      layout.fighters[index] =
          is_wide ? cut.edge(fighter_column, index == 0) : row.column(index, 2, panel_gap * cut.cell);
    }
    layout.message = cut.bottom(message_height);
    layout.spells = cut.bottom(is_wide ? 0 : decor.strip);
  } else {
    if (is_wide) {
      layout.feature = cut.edge(column, !faces_left);
      layout.figures = layout.feature.cut_top(2.3F * cut.cell, panel_gap * cut.cell);
    } else {
      layout.figures = cut.top(figure_row);
      layout.feature = cut.top(decor.strip);
    }
    layout.gauge = cut.bottom(gauge_height);
  }
  layout.well = cut.room;
  layout.grid = {cut.cell, {cut.room.x + well_rim * cut.cell, cut.room.bottom() - well_rim * cut.cell}};
  return layout;
}

}  // namespace

Decor decor_of(const Scene& scene) {
  return scene.ask([](const auto& rules) { return decor_for(rules); });
}

Layout lay_out(Rect area, const Decor& decor, bool faces_left) {
  const Layout wide = laid_out(area, decor, true, faces_left);
  const Layout tall = laid_out(area, decor, false, faces_left);
  return wide.grid.cell >= tall.grid.cell ? wide : tall;
}

}  // namespace ochi::match3
