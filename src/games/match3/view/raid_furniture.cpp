#include <fmt/format.h>

#include "draw/emblems.hpp"
#include "draw/sprites.hpp"
#include "games/match3/view/fighters.hpp"
#include "games/match3/view/furniture.hpp"
#include "games/match3/view/pictures.hpp"

namespace ochi::match3 {
namespace {

/// The next strike, in a ring that fills.
void draw_threat(const Frame& frame, const Raid& raid, Rect room) {
  constexpr int beads = 36;
  const Strike& strike = raid.next_strike();
  const auto kind = static_cast<int>(strike.kind);
  const std::array pictures{emblems::sprite(emblems::Kind::sword), sprite_of(Prop::blocker),
                            sprite_of(Prop::hard_blocker), emblems::sprite(emblems::Kind::heart)};
  constexpr std::array<Text, 4> words{{{"{} damage", "{}ダメージ"},
                                       {"{} blockers", "ブロック{}個"},
                                       {"{} iron blockers", "鉄ブロック{}個"},
                                       {"Heals {}", "{}回復"}}};
  const float cell = frame.cell();
  const float way = share(raid.wind_up, strike.seconds * ticks_per_second);
  const float hurry = progress(static_cast<float>(strike.seconds * ticks_per_second - raid.wind_up), 150, 60);
  const Paint paint = theme::accent.towards(theme::danger, hurry);
  frame.write(frame.say(words[kind], strike.power), room.cut_bottom(0.42F * cell), 0.3F, paint.towards(white, 0.4F));
  const float size = std::min(room.w, room.h);
  for (int bead = 0; bead < beads; ++bead) {
    const float light = progress(way * beads - static_cast<float>(bead), 0, 1);
    frame.canvas.sprite(sprites::disc,
                        room.centre() + Vec{0, -0.43F * size}.rotated(2 * pi * static_cast<float>(bead) / beads),
                        0.11F * size, theme::night.towards(paint, light));
  }
  frame.canvas.sprite(pictures[kind], room.centre(), 0.58F * size, white,
                      {.angle = 0.14F * hurry * std::sin(22 * frame.effects.time())});
}

void draw_traits(const Frame& frame, const Raider& raider, Rect row) {
  const float width = row.w / (raider.armour > 0 ? 2 : 1);
  Rect weak = row.cut_left(width);
  frame.canvas.sprite(sprite_of(Skin::jewel, raider.weakness), weak.cut_left(row.h, 0.1F * row.h).centre(), row.h);
  frame.write(Text{"Weakness ×2", "弱点 ×2"}, weak, 0.26F, theme::ink, Align::left);
  if (raider.armour == 0) return;
  frame.canvas.sprite(emblems::sprite(emblems::Kind::shield), row.cut_left(row.h, 0.1F * row.h).centre(), row.h);
  frame.write(frame.say({"Armour {}", "よろい {}"}, raider.armour), row, 0.26F, theme::ink, Align::left);
}

/// Those that are beaten are ticked, and those to come are shadows.
void draw_ladder(const Frame& frame, const Raid& raid, Rect room) {
  constexpr int columns = 4;
  for (int index = 0; index < std::ssize(raiders()); ++index) {
    const int row = index / columns;
    const Rect column = room.column(index % columns, columns);
    const Rect place{column.x, column.y + column.w * static_cast<float>(row), column.w, column.w};
    draw_tile(frame, place.inset(0.03F * frame.cell()), Hand::no_focus, index == raid.enemy);
    if (index > raid.enemy) {
      frame.write("?", place, 0.36F, theme::soft_ink.faded(0.5F));
      continue;
    }
    figures::draw(frame.canvas, figure_of(raiders()[index].creature), place.centre(), 0.85F * place.w,
                  {.faces_left = true});
    if (index < raid.fights_won())
      frame.canvas.sprite(sprites::icon(sprites::Icon::check), place.centre(), 0.7F * place.w, white);
  }
}

}  // namespace

float draw_furniture(const Frame& frame, const Raid& raid) {
  const float cell = frame.cell();
  const bool is_wide = frame.layout.is_wide;
  const std::string stage =
      fmt::format("{} {}/{}", frame.canvas.say({"Enemy", "敵"}), raid.enemy + 1, raiders().size());
  Rect own = draw_portrait(frame, 0, {Creature::knight, raid.health, Raid::full_health});
  frame.write(Text{"Score", "スコア"}, own.cut_top((is_wide ? 0.7F : 0.45F) * cell).cut_bottom(0.35F * cell), 0.24F,
              theme::soft_ink);
  frame.write(fmt::to_string(frame.scene.tallies[0].score), own.cut_top(0.5F * cell, 0.25F * cell), 0.36F);
  frame.write(stage, own.cut_top(0.5F * cell), 0.28F, theme::soft_ink);
  if (is_wide) draw_ladder(frame, raid, own);

  const Raider& raider = raid.raider();
  Rect other = draw_portrait(frame, 1, {raider.creature, raid.enemy_health(), raider.health});
  if (is_wide) {
    draw_traits(frame, raider, other.cut_top(0.9F * cell).limited({other.w, 0.5F * cell}));
    other = other.limited({other.w, 3.4F * cell});
    frame.write(Text{"Next strike", "次の行動"}, other.cut_top(0.5F * cell), 0.26F, theme::soft_ink);
  } else {
    draw_traits(frame, raider, frame.layout.fighters[1].inset(0.14F * cell, 0.08F * cell).cut_bottom(0.4F * cell));
    other.cut_bottom(0.36F * cell);
  }
  if (raid.enemy_health() > 0) draw_threat(frame, raid, other);
  frame.effects.anchors.gems.fill(frame.effects.anchors.fighters[1]);

  frame.panel(frame.layout.message);
  frame.explain(frame.canvas.say(raider.advice), frame.layout.message.inset(0.2F * cell, 0.08F * cell), 0.3F,
                raid.enemy == 0 ? theme::accent : theme::soft_ink, Align::centre);
  return progress(share(raid.health, Raid::full_health), 0.35F, 0.15F);
}

}  // namespace ochi::match3
