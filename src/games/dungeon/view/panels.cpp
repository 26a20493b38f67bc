#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"
#include "games/dungeon/view/frame.hpp"
#include "games/dungeon/view/pictures.hpp"
#include "stage/side_panels.hpp"

// The hero's and the floor's state, around the well.
namespace ochi::dungeon {
namespace {

float ratio(int part, int whole) { return unit(static_cast<float>(part) / static_cast<float>(whole)); }

SidePanels side_panels(const Frame& frame) { return {frame.canvas, 0.7F * frame.layout.grid.cell}; }

void draw_counter(const Frame& frame, Rect area, Sprite picture, const std::string& value, Paint paint,
                  float zoom = 1) {
  frame.canvas.rounded(area, area.h / 2, theme::night.faded(0.55F));
  Rect room = area.inset(0.12F * area.h, 0);
  frame.canvas.sprite(picture, room.cut_left(0.8F * area.h).centre(), 0.74F * area.h);
  frame.canvas.text(value, room, {.size = frame.layout.body_text(), .paint = paint, .zoom = zoom});
}

void draw_counters(const Frame& frame, const Run& run) {
  const auto& areas = frame.layout.counters;
  using emblems::Kind;
  draw_counter(frame, areas[0], emblems::sprite(Kind::gem), std::to_string(run.gems), gem_paint);
  draw_counter(frame, areas[1], emblems::sprite(Kind::coin), fmt::format("×{}", run.multiplier),
               run.multiplier > 1 ? theme::accent : theme::soft_ink,
               1 + 0.7F * ease_in(progress(frame.effects.since_multiplied(), 0.45F, 0)));
  if (run.multiplier > run.lowest_multiplier()) {
    Rect fuse = Rect(areas[1]).cut_bottom(0.08F * areas[1].h).inset(areas[1].h / 2, 0);
    frame.canvas.fill(fuse.cut_left(fuse.w * (1 - ratio(run.multiplier_age, multiplier_turns))), theme::accent);
  }
  draw_counter(frame, areas[2], emblems::sprite(Kind::sword), std::to_string(run.power()), theme::ink);
  draw_counter(frame, areas[3], emblems::sprite(Kind::key), std::to_string(run.keys),
               run.keys > 0 ? theme::ink : theme::soft_ink);
}

void draw_hero_panel(const Frame& frame, const Gauges& gauges) {
  const Layout& layout = frame.layout;
  Canvas& canvas = frame.canvas;
  // Until one is chosen, it shows the hero under the cursor.
  Run run = frame.run;
  if (run.phase == Phase::choosing_hero) commit(run, first_card_move + frame.scene.cursor);

  draw_panel(canvas, layout.hero_panel, theme::panel, 0.25F * layout.grid.cell);
  const float alarm = progress(frame.effects.since_hurt(), 0.6F, 0.1F) * (frame.moment.calm ? 0 : 0.35F);
  canvas.rounded(layout.portrait, 0.18F * layout.grid.cell, theme::night.towards(theme::danger, alarm).faded(0.55F));
  canvas.sprite(sprites::glow, layout.portrait.centre(), 1.1F * layout.portrait.h, stone_of(run.floor).faded(0.6F));
  figures::Stance stance = frame.actors.hero().stance(frame.time(), frame.moment.calm);
  // A lunge would take it out of its frame.
  stance.strike = 1;
  stance.faces_left = false;
  figures::draw(canvas, figure_of(run.hero), layout.portrait.centre(), 0.9F * layout.portrait.h, stance);

  const bool is_low = 3 * run.health <= run.full_health();
  const Paint life = run.poison > 0 ? poison_paint : is_low ? theme::danger : theme::bright[2];
  const std::string health = fmt::format("{} / {}", run.health, run.full_health());
  side_panels(frame).gauge(layout.health, gauges.health, life,
                           run.poison > 0 ? health + frame.words({"  Poison {}", "  毒{}"}, run.poison) : health);
  const bool is_ready = run.charge == run.full_charge();
  if (is_ready)
    canvas.shadow(layout.skill, 0.14F * layout.grid.cell, theme::accent.faded(0.4F + 0.5F * frame.throb(1)));
  side_panels(frame).gauge(
      layout.skill, gauges.skill, is_ready ? theme::accent : theme::bright[1],
      fill(canvas.say(is_ready ? Text{"{} ready!", "{} OK!"} : Text{"{}", "{}"}), canvas.say(run.calling().skill)));
  draw_counters(frame, run);
}

void draw_relics(const Frame& frame) {
  const Layout& layout = frame.layout;
  if (layout.relics.w <= 0) return;
  const bool is_strip = layout.relics.w > 3 * layout.relics.h;
  draw_panel(frame.canvas, layout.relics, theme::panel, 0.25F * layout.grid.cell);
  Rect room = layout.relics.inset(0.2F * layout.grid.cell, 0.08F * layout.grid.cell);
  if (!is_strip) {
    frame.canvas.text(Text{"Relics", "秘宝"}, room.cut_top(0.42F * layout.grid.cell),
                      {.size = layout.small_text(), .paint = theme::soft_ink});
  }
  const int columns = is_strip ? std::max(std::popcount(frame.run.relics), 12) : 4;
  const int slots = is_strip ? columns : relic_count;
  const float size = std::min(room.w / static_cast<float>(columns), is_strip ? room.h : room.h / 4);
  std::uint32_t rest = frame.run.relics;
  for (int slot = 0; slot < slots; ++slot, rest &= rest - 1) {
    const int row = slot / columns;
    const Vec centre{room.column(slot % columns, columns).centre().x, room.y + size * (static_cast<float>(row) + 0.5F)};
    frame.canvas.sprite(sprites::disc, centre, 0.88F * size, theme::night.faded(0.4F));
    if (rest != 0) frame.canvas.sprite(emblem_of(static_cast<Relic>(std::countr_zero(rest))), centre, 0.84F * size);
  }
}

std::string goal_words(const Frame& frame) {
  const Run& run = frame.run;
  if (run.well.boss() != 0) return std::string(frame.canvas.say(foe_of(run.well[first_of(run.well.boss())].kind).name));
  if (run.phase == Phase::in_camp || run.phase == Phase::won)
    return std::string(frame.canvas.say({"Cleared", "クリア"}));
  const int left = run.plan().quota - run.floor_kills;
  return frame.words(left > 0 ? Text{"Slay {} more", "あと{}体"} : Text{"To the door!", "とびらへ！"}, left);
}

void draw_floor_panel(const Frame& frame, const Gauges& gauges) {
  const Layout& layout = frame.layout;
  const Run& run = frame.run;
  Canvas& canvas = frame.canvas;
  draw_panel(canvas, layout.floor_panel, theme::panel, 0.25F * layout.grid.cell);
  canvas.text(floor_text(run, canvas.language()), layout.floor_name, {.size = layout.body_text()});
  side_panels(frame).gauge(layout.goal, gauges.goal, run.well.boss() != 0 ? theme::danger : fire_paint,
                           goal_words(frame));
  canvas.text(frame.words({"{} pts", "{}点"}, run.tally.score), layout.score,
              {.size = layout.small_text(), .paint = theme::soft_ink});
}

// What falls next, over its columns. The line under it fills until it falls, also while the hero stands still.
void draw_tray(const Frame& frame) {
  const Run& run = frame.run;
  const Scene& scene = frame.scene;
  const Rect tray = frame.layout.tray;
  const float cell = frame.layout.grid.cell;
  if (run.phase != Phase::exploring || run.floor == gatehouse) return;
  const float idle = scene.leisure == 0 ? 0 : ratio(scene.idle_ticks, scene.ticks_per_turn());
  const auto period = static_cast<float>(run.plan().turns_between_drops + run.bonus(Relic::hourglass));
  const float nearness = unit(1 - (static_cast<float>(run.turns_to_drop) - idle) / period);
  const Rect line = Rect(tray).cut_bottom(0.07F * cell).moved({0, -0.04F * cell});
  frame.canvas.rounded(line, line.h / 2, white.faded(0.1F));
  frame.canvas.rounded(line.limited({line.w * nearness, line.h}), line.h / 2,
                       run.unrest() > 0 ? theme::danger : theme::accent);
  frame.canvas.set_opacity(mix(0.55F, 1.0F, nearness));
  for (int x = 0; x < side; ++x) {
    if (run.next[x] == Kind::none) continue;
    draw_kind(frame.canvas, run.next[x], run.floor, tray.column(x, side).centre() - Vec{0, 0.06F * cell}, 0.58F * cell,
              frame.time());
  }
  frame.canvas.set_opacity(1);
}

}  // namespace

std::string floor_text(const Run& run, Language language) {
  const std::string depth = run.floor == gatehouse ? "" : fmt::format("{}/{}  ", run.floor, last_floor);
  return depth + std::string(run.plan().name.in(language));
}

Gauges gauges_of(const Run& run) {
  if (run.phase == Phase::choosing_hero) return {1, 0, 0};
  Gauges gauges{ratio(run.health, run.full_health()), ratio(run.charge, run.full_charge()),
                ratio(run.floor_kills, run.plan().quota)};
  if (run.well.boss() != 0) {
    const Thing boss = run.well[first_of(run.well.boss())];
    gauges.goal = ratio(run.health_of(boss), foe_of(boss.kind).health);
  }
  return gauges;
}

void draw_panels(const Frame& frame, const Gauges& gauges) {
  draw_tray(frame);
  if (frame.layout.is_miniature()) return;
  draw_hero_panel(frame, gauges);
  draw_relics(frame);
  draw_floor_panel(frame, gauges);
}

}  // namespace ochi::dungeon
