#include "games/dungeon/view/layout.hpp"

namespace ochi::dungeon {
namespace {

// In cells.
constexpr float rim = 0.14F;
constexpr float well_side = side + 2 * rim;
constexpr float tray_height = 0.8F;
constexpr float gap = 0.16F;

void place_well(Layout& layout, Rect room, float cell) {
  layout.tray = room.cut_top(tray_height * cell).inset(rim * cell, 0);
  layout.well = room;
  layout.grid = {cell, {room.x + rim * cell, room.bottom() - rim * cell}};
}

Layout lay_out_wide(Rect area) {
  constexpr float left_width = 3.4F;
  constexpr float right_width = 4.8F;
  constexpr float height = tray_height + well_side;
  Layout layout;
  Rect room = layout.whole = area.fitted((left_width + well_side + right_width + 3 * gap) / height);
  const float cell = room.h / height;
  Rect left = room.cut_left(left_width * cell, 1.5F * gap * cell);
  Rect right = room.cut_right(right_width * cell, 1.5F * gap * cell);
  place_well(layout, room, cell);

  layout.hero_panel = left.cut_top(5.4F * cell, gap * cell);
  layout.relics = left;
  Rect hero = layout.hero_panel.inset(0.22F * cell);
  layout.portrait = hero.cut_top(2.4F * cell, gap * cell);
  layout.health = hero.cut_top(0.5F * cell, 0.1F * cell);
  layout.skill = hero.cut_top(0.42F * cell, gap * cell);
  for (int i = 0; i < 4; i += 2) {
    const Rect row = hero.cut_top(0.56F * cell, 0.1F * cell);
    for (int column = 0; column < 2; ++column) layout.counters[i + column] = row.column(column, 2, 0.1F * cell);
  }

  layout.floor_panel = right.cut_top(1.75F * cell, gap * cell);
  layout.notes = right;
  Rect floor = layout.floor_panel.inset(0.22F * cell, 0.12F * cell);
  layout.floor_name = floor.cut_top(0.52F * cell, 0.06F * cell);
  layout.goal = floor.cut_top(0.44F * cell, 0.06F * cell);
  layout.score = floor;
  return layout;
}

Layout lay_out_tall(Rect area, bool has_foot) {
  constexpr float hero_height = 1.6F;
  constexpr float floor_height = 0.72F;
  constexpr float relics_height = 0.72F;
  constexpr float notes_height = 2.5F;
  const float height = hero_height + floor_height + gap + tray_height + well_side +
                       (has_foot ? relics_height + notes_height + 2 * gap : 0);
  Layout layout;
  Rect room = layout.whole = area.fitted(well_side / height);
  const float cell = room.h / height;
  layout.hero_panel = room.cut_top(hero_height * cell, gap * cell);
  layout.floor_panel = room.cut_top(floor_height * cell);
  if (has_foot) {
    layout.notes = room.cut_bottom(notes_height * cell, gap * cell);
    layout.relics = room.cut_bottom(relics_height * cell, gap * cell);
  }
  place_well(layout, room, cell);

  Rect hero = layout.hero_panel.inset(gap * cell);
  layout.portrait = hero.cut_left(hero.h, gap * cell);
  const Rect gauges = hero.cut_top(0.54F * cell, gap * cell);
  layout.health = gauges.column(0, 2, 0.1F * cell);
  layout.skill = gauges.column(1, 2, 0.1F * cell);
  for (int i = 0; i < 4; ++i) layout.counters[i] = hero.column(i, 4, 0.1F * cell);

  Rect floor = layout.floor_panel.inset(0.22F * cell, 0.12F * cell);
  layout.floor_name = floor.cut_left(3.1F * cell, gap * cell);
  layout.score = floor.cut_right(1.5F * cell, gap * cell);
  layout.goal = floor;
  return layout;
}

Layout lay_out_miniature(Rect area) {
  Layout layout;
  layout.whole = area.fitted(well_side / (tray_height + well_side));
  place_well(layout, layout.whole, layout.whole.w / well_side);
  // Gems still need somewhere to fly to.
  layout.counters[0] = layout.tray;
  return layout;
}

}  // namespace

Layout lay_out(Rect area) {
  constexpr Vec room_for_words{320, 400};
  constexpr float wide_enough = 760;
  if (area.w < room_for_words.x || area.h < room_for_words.y) return lay_out_miniature(area);
  if (area.w >= wide_enough || area.w > 1.5F * area.h) return lay_out_wide(area);
  return lay_out_tall(area, area.h > 1.4F * area.w);
}

}  // namespace ochi::dungeon
