#include <fmt/format.h>

#include "draw/emblems.hpp"
#include "draw/sprites.hpp"
#include "games/match3/view/furniture.hpp"
#include "games/match3/view/pictures.hpp"
#include "stage/names.hpp"

namespace ochi::match3 {
namespace {

using Figure = SidePanels::Figure;

constexpr Text level_text{"Level", "レベル"};

Figure cascade_figure(const Frame& frame) {
  return {{"Best cascade", "最大連鎖"}, fmt::to_string(frame.scene.tallies[0].best_cascade)};
}
Figure level_figure(const Frame& frame) { return {level_text, fmt::to_string(frame.scene.level()), theme::accent}; }
Figure time_figure(const Frame& frame) { return {{"Time", "タイム"}, clock_text(frame.scene.ticks)}; }

/// Under the mode's own picture, where the panels are beside the board.
void draw_more_figures(const Frame& frame, Rect& room, const Figure& last) {
  frame.panels().figures(room.cut_bottom(2.3F * frame.cell(), 0.16F * frame.cell()), {cascade_figure(frame), last});
}

float draw_time_gauge(const Frame& frame, Gauge gauge) {
  const float danger = progress(static_cast<float>(gauge.left), 1.3F * Gauge::low, 0.6F * Gauge::low);
  frame.panels().gauge(frame.layout.gauge, share(gauge.left, Gauge::full),
                       frame.decor.paint.towards(theme::danger, danger));
  return danger;
}

/// It turns red just before they land.
void draw_tray(const Frame& frame, Rect area, const Stones& stones) {
  Canvas& canvas = frame.canvas;
  canvas.rounded(area, area.h / 2, theme::night.faded(stones.waiting() > 0 ? 0.8F : 0.35F));
  if (stones.waiting() == 0) {
    return frame.write(Text{"No blockers on the way", "ブロックの予告なし"}, area.inset(area.h / 2, 0), 0.3F,
                       theme::soft_ink);
  }
  const Paint paint = stones.ticks_left < ticks_per_second ? theme::danger : theme::accent;
  canvas.outline(area, area.h / 2, 2.5F, paint);
  Rect room = area.inset(area.h / 3, 0);
  frame.write(fmt::to_string(stones.waiting()), room.cut_right(area.h), 0.4F, paint.towards(white, 0.4F));
  const float size = 0.75F * area.h;
  const float zoom = mix(1.4F, 1.0F, ease_out(frame.effects.after(Happening::attack_arrived, 0.3F)));
  for (int index = 0; index < stones.waiting() && room.w >= size; ++index) {
    canvas.sprite(sprite_of(index < stones.hard ? Prop::hard_blocker : Prop::blocker), room.cut_left(size).centre(),
                  size, white, {{zoom, zoom}});
  }
}

/// The mode's own picture, with the tray under it. On an upright screen there is only the tray.
void draw_picture_and_tray(const Frame& frame, const Stones& stones, Sprite picture, const std::string& words,
                           Posture posture) {
  Rect room = frame.layout.feature;
  const float cell = frame.cell();
  if (!frame.layout.is_wide) return draw_tray(frame, room, stones);
  draw_more_figures(frame, room, time_figure(frame));
  frame.panel(room);
  room = room.inset(0.2F * cell);
  draw_tray(frame, room.cut_bottom(0.7F * cell, 0.1F * cell), stones);
  frame.write(words, room.cut_bottom(0.5F * cell), 0.3F);
  frame.canvas.sprite(picture, room.centre(), 0.9F * room.h, white, posture);
}

/// A ring of gems that light up on the way to the next level. In Zen it breathes.
void draw_level_ring(const Frame& frame, Rect room, float way) {
  constexpr int beads = 2 * kind_count;
  const bool breathes = frame.decor.skin == Skin::pebble;
  const float breath = pulse(frame.effects.time(), breathes ? 0.1F : 0.3F);
  const float radius = 0.36F * std::min(room.w, room.h) * (breathes ? mix(0.88F, 1.04F, breath) : 1);
  frame.panel(room);
  frame.canvas.sprite(sprites::glow, room.centre(), room.w, frame.decor.paint.faded(mix(0.35F, 0.7F, breath)));
  for (int bead = 0; bead < beads; ++bead) {
    const float light = progress(way * beads - static_cast<float>(bead), 0, 1);
    frame.canvas.sprite(sprite_of(frame.decor.skin, 1 + bead % kind_count),
                        room.centre() + Vec{0, -radius}.rotated(2 * pi * static_cast<float>(bead) / beads),
                        0.46F * frame.cell(), theme::raised.towards(white, light).faded(mix(0.5F, 1.0F, light)));
  }
  const Rect middle = Rect::around(room.centre(), {1.4F * frame.cell(), frame.cell()});
  frame.write(level_text, middle.moved({0, -0.48F * frame.cell()}), 0.24F, theme::soft_ink);
  frame.write(fmt::to_string(frame.scene.level()), middle.moved({0, 0.14F * frame.cell()}), 0.9F);
}

void draw_quota(const Frame& frame, const Zoo& zoo, int kind, Rect area) {
  const float cell = frame.cell();
  const int caught = std::min(zoo.caught[kind - 1], zoo.quota());
  const bool is_met = caught == zoo.quota();
  const bool is_lucky = kind == zoo.lucky;
  if (is_lucky) frame.canvas.rounded(area, 0.2F * cell, theme::accent.faded(0.25F));
  const Vec face = (frame.layout.is_wide ? area.cut_left(1.15F * area.h) : area.cut_top(0.8F * cell)).centre();
  frame.effects.anchors.gems[kind - 1] = frame.layout.place_of(face);
  frame.canvas.sprite(sprite_of(Skin::animal, kind), face, 0.68F * cell, white.faded(is_met ? 0.4F : 1));
  if (is_met) frame.canvas.sprite(sprites::icon(sprites::Icon::check), face, 0.6F * cell, white);
  if (is_lucky && frame.panels().has_words()) {
    frame.canvas.text("×2", Rect::around(face + Vec{0.3F, -0.22F} * cell, {cell, cell}),
                      {.size = 0.27F * cell, .paint = theme::accent, .has_outline = true});
  }
  frame.panels().gauge(area.limited({area.w - 0.14F * cell, 0.4F * cell}), share(caught, zoo.quota()),
                       paint_of(Skin::animal, kind).towards(theme::panel, 0.2F),
                       fmt::format("{}/{}", caught, zoo.quota()));
}

}  // namespace

void draw_figures(const Frame& frame, std::vector<Figure> others) {
  others.insert(others.begin(), {{"Score", "スコア"}, fmt::to_string(frame.scene.tallies[0].score)});
  if (frame.layout.is_wide) return frame.panels().figures(frame.layout.figures, others);
  const int count = static_cast<int>(others.size());
  for (int index = 0; index < count; ++index) {
    frame.panels().figures(frame.layout.figures.column(index, count, 0.16F * frame.cell()), {others[index]});
  }
}

float draw_furniture(const Frame& frame, const Zen& /*zen*/) {
  const Tally& tally = frame.scene.tallies[0];
  const Rung rung = rung_at(tally.score);
  const float way = share(tally.score - rung.floor, rung.ceiling - rung.floor);
  const Figure next{{"To the next level", "次のレベルまで"}, fmt::to_string(rung.ceiling - tally.score)};
  draw_figures(frame, {next, level_figure(frame)});
  frame.panels().gauge(frame.layout.gauge, way, frame.decor.paint.towards(white, 0.2F));
  if (frame.layout.is_wide) {
    Rect room = frame.layout.feature;
    draw_more_figures(frame, room, {{"Moves", "手数"}, fmt::to_string(tally.moves)});
    draw_level_ring(frame, room, way);
  }
  const Gems& gems = frame.scene.gems;
  const bool can_die = std::holds_alternative<Classic>(frame.scene.referee) && gems.is_at_rest();
  return can_die && gems.swaps().size() <= 2 ? 0.7F : 0;
}

float draw_furniture(const Frame& frame, const Timed& timed) {
  draw_figures(frame, {level_figure(frame), time_figure(frame)});
  const float danger = draw_time_gauge(frame, timed.gauge);
  const int seconds = (timed.gauge.left / timed.drain() + ticks_per_second - 1) / ticks_per_second;
  draw_picture_and_tray(frame, timed.stones, emblems::sprite(emblems::Kind::hourglass),
                        frame.say({"{} s left", "のこり{}秒"}, seconds),
                        {.angle = 0.15F * danger * std::sin(12 * frame.effects.time())});
  return danger;
}

float draw_furniture(const Frame& frame, const Versus& versus) {
  const int blockers = std::popcount(frame.scene.gems.field().blockers());
  const float danger = progress(static_cast<float>(blockers + versus.stones.waiting()), Versus::fatal_blockers - 8,
                                Versus::fatal_blockers - 2);
  const Figure sent{{"Sent", "攻撃"}, fmt::to_string(frame.scene.tallies[0].sent)};
  draw_figures(frame, {sent, time_figure(frame)});
  const std::string count =
      fmt::format("{} {}/{}", frame.canvas.say({"Blockers", "ブロック"}), blockers, Versus::fatal_blockers);
  frame.panels().gauge(frame.layout.gauge, share(blockers, Versus::fatal_blockers),
                       frame.decor.paint.towards(theme::danger, danger), count);
  draw_picture_and_tray(frame, versus.stones, sprite_of(Prop::blocker), count, {});
  return danger;
}

float draw_furniture(const Frame& frame, const Zoo& zoo) {
  const std::string hints = frame.say({"Hints left: {}", "ヒント のこり{}回"}, zoo.hints);
  draw_figures(frame, {level_figure(frame), {{"Hints", "ヒント"}, fmt::to_string(zoo.hints)}});
  frame.panel(frame.layout.feature);
  Rect room = frame.layout.feature.inset(0.1F * frame.cell());
  if (frame.layout.is_wide) frame.write(hints, room.cut_bottom(0.5F * frame.cell()), 0.25F, theme::soft_ink);
  const float height = room.h / kind_count;
  for (int kind = 1; kind <= kind_count; ++kind) {
    draw_quota(frame, zoo, kind, frame.layout.is_wide ? room.cut_top(height) : room.column(kind - 1, kind_count));
  }
  return draw_time_gauge(frame, zoo.gauge);
}

}  // namespace ochi::match3
