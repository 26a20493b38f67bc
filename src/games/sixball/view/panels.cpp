#include "games/sixball/view/panels.hpp"

#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"

namespace ochi::sixball {
namespace {

/// Below this ball size a board is a miniature, with no room for words.
constexpr float smallest_labelled_ball = 22;
constexpr TextStyle label_style{.size = theme::small_text, .paint = theme::soft_ink};

bool is_labelled(const Layout& layout) { return layout.ball >= smallest_labelled_ball; }

void draw_next(Canvas& canvas, const Layout& layout, const Scene& scene, float fraction) {
  Rect room = layout.next.inset(0.14F * layout.ball);
  if (is_labelled(layout) && room.h > room.w) canvas.text(Text{"Next", "つぎ"}, room.cut_top(0.7F * layout.ball), label_style);
  const bool is_new = scene.phase == Phase::steering && scene.ticks > scene.phase_tick;
  const float zoom = is_new ? ease_out_back(progress(static_cast<float>(scene.phase_tick) + fraction, 0, 12)) : 1;
  const float size = std::min(room.w, room.h) / 2.25F;
  for (const ShownBall& ball : piece_balls(scene.next, {0, 0.14F}, 0)) {
    sprites::draw_marble(canvas, static_cast<int>(ball.colour), room.centre() + ball.place * (size * zoom), size, white, {{zoom, zoom}});
  }
}

void draw_score(Canvas& canvas, const Layout& layout, const Scene& scene) {
  Rect room = layout.score.inset(0.2F * layout.ball);
  const float line = 0.65F * layout.ball;
  const auto figure = [&](const Text& label, int value) {
    if (is_labelled(layout)) canvas.text(label, room.cut_top(line), label_style);
    canvas.text(fmt::to_string(value), room.cut_top(line), {.size = is_labelled(layout) ? theme::body_text : theme::small_text});
  };
  const bool shows_speed = is_labelled(layout) && scene.speed_level > 0 && room.h > 3 * line;
  room = room.limited({room.w, line * (shows_speed ? 4.0F : is_labelled(layout) ? 2.0F : 1.0F)});
  figure({"Score", "スコア"}, scene.tally.score);
  if (shows_speed) figure({"Speed", "スピード"}, scene.speed_level);
}

void draw_tray(Canvas& canvas, const Layout& layout, const Scene& scene, float arrival) {
  const int waiting = scene.balls_waiting();
  const bool is_column = layout.tray.h > layout.tray.w;
  Rect room = layout.tray.inset(0.14F * layout.ball);
  const auto cut = [&](float balls) { return is_column ? room.cut_top(balls * layout.ball) : room.cut_left(balls * layout.ball); };
  if (is_labelled(layout) && (is_column || waiting == 0)) {
    canvas.text(Text{"Incoming", "攻撃"}, is_column ? cut(0.7F) : room, label_style);
  }
  if (waiting == 0) return;
  canvas.outline(layout.tray, 0.3F * layout.ball, 2.5F, theme::danger);
  canvas.text(fmt::to_string(waiting), cut(is_column ? 1.1F : 1.3F),
              {.size = std::min(theme::large_text, layout.ball), .paint = theme::danger.towards(white, 0.2F), .zoom = mix(1.4F, 1.0F, ease_out(arrival))});

  std::vector<Shape> shapes;
  if (scene.landing.balls > 0) shapes.push_back(scene.landing.shape);
  for (const Barrage& barrage : scene.waiting) shapes.push_back(barrage.shape);
  const float cell = 1.6F;
  const auto count = static_cast<float>(shapes.size());
  // A long queue closes up, and its emblems shrink.
  const float squeeze = std::min((is_column ? room.h : room.w) / layout.ball / cell / count, 1.0F);
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    const float zoom = squeeze * (i + 1 == shapes.size() ? ease_out_back(arrival) : 1);
    draw_emblem(canvas, shapes[i], cut(cell * squeeze).centre(), 0.44F * layout.ball, {{zoom, zoom}});
  }
}

}  // namespace

void draw_emblem(Canvas& canvas, Shape shape, Vec centre, float ball, Posture posture) {
  const Form& form = *std::ranges::find(forms, shape, &Form::shape);
  Vec middle;
  for (const Cell cell : form.cells) middle = middle + place_of(cell) * (1.0F / 6);
  // A straight is long, so it is drawn smaller and aslant.
  const bool is_long = shape == Shape::straight;
  const float size = ball * (is_long ? 0.72F : 1);
  int colour = 0;
  for (const Cell cell : form.cells) {
    const Vec offset = (place_of(cell) - middle).rotated(posture.angle - (is_long ? 0.6F : 0)) * (size * posture.scale.x);
    canvas.sprite(sprites::marble(colour++ % colour_count), centre + offset, size, white, {posture.scale});
  }
}

void draw_panels(Canvas& canvas, const Layout& layout, const Scene& scene, float fraction, float arrival) {
  for (const Rect area : {layout.next, layout.score, layout.tray}) draw_panel(canvas, area, theme::panel, 0.3F * layout.ball);
  draw_next(canvas, layout, scene, fraction);
  draw_score(canvas, layout, scene);
  draw_tray(canvas, layout, scene, arrival);
}

}  // namespace ochi::sixball
