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

/// A straight is long, so its emblem is smaller and aslant.
float emblem_scale(Shape shape) { return shape == Shape::straight ? 0.72F : 1; }

/// From the emblem's middle, in ball widths.
std::array<Vec, 6> emblem_offsets(Shape shape) {
  const Form& form = *std::ranges::find(forms, shape, &Form::shape);
  Vec middle;
  for (const Cell cell : form.cells) middle = middle + place_of(cell) * (1.0F / 6);
  std::array<Vec, 6> offsets;
  std::ranges::transform(form.cells, offsets.begin(), [&](Cell cell) {
    return (place_of(cell) - middle).rotated(shape == Shape::straight ? -0.6F : 0) * emblem_scale(shape);
  });
  return offsets;
}

void draw_next(Canvas& canvas, const Layout& layout, const Scene& scene, float zoom) {
  Rect room = layout.next.inset(0.14F * layout.ball);
  if (is_labelled(layout) && room.h > room.w) {
    canvas.text(Text{"Next", "つぎ"}, room.cut_top(0.7F * layout.ball), label_style);
  }
  const float size = std::min(room.w, room.h) / 2.25F;
  for (const ShownBall& ball : piece_balls(scene.next, {0, 0.14F}, 0)) {
    sprites::draw_marble(canvas, static_cast<int>(ball.colour), room.centre() + ball.place * (size * zoom), size, white,
                         {{zoom, zoom}});
  }
}

void draw_score(Canvas& canvas, const Layout& layout, const Scene& scene) {
  Rect room = layout.score.inset(0.2F * layout.ball);
  const float line = std::max(0.65F * layout.ball, std::min(theme::body_text, room.h / 2));
  const auto figure = [&](std::string_view label, int value) {
    if (is_labelled(layout)) canvas.text(label, room.cut_top(line), label_style);
    canvas.text(fmt::to_string(value), room.cut_top(line),
                {.size = is_labelled(layout) ? theme::body_text : theme::small_text});
  };
  const bool shows_speed =
      is_labelled(layout) && scene.speed_level > 0 && room.h > 3 * line && line > theme::body_text * 1.1F;
  room = room.limited({room.w, line * (shows_speed ? 4.0F : is_labelled(layout) ? 2.0F : 1.0F)});
  const Text speed{"Speed", "スピード"};
  // With room for one label only, the large figure needs none.
  const bool squeezes_speed = !shows_speed && scene.speed_level > 0 && layout.score.w > layout.score.h;
  figure(squeezes_speed ? fmt::format("{} {}", canvas.say(speed), scene.speed_level)
                        : std::string(canvas.say({"Score", "スコア"})),
         scene.tally.score);
  if (shows_speed) figure(canvas.say(speed), scene.speed_level);
}

/// While no attack waits, the tray shows the shapes to aim for, and how often each was made.
void draw_shapes_made(Canvas& canvas, const Layout& layout, const Scene& scene) {
  const bool is_column = layout.tray.h > layout.tray.w;
  Rect room = layout.tray.inset(0.14F * layout.ball);
  if (is_column && is_labelled(layout))
    canvas.text(Text{"Shapes", "かたち"}, room.cut_top(0.7F * layout.ball), label_style);
  const float share = (is_column ? room.h : room.w) / shape_count;
  for (const Shape shape : all_shapes) {
    Rect cell = (is_column ? room.cut_top(share) : room.cut_left(share)).limited({room.w + share, 1.75F * layout.ball});
    const int made = scene.tally.shapes[static_cast<int>(shape)];
    if (is_labelled(layout)) {
      canvas.text(fmt::to_string(made), cell.cut_bottom(0.5F * layout.ball),
                  {.size = theme::small_text, .paint = made > 0 ? theme::accent : theme::soft_ink});
    }
    const float ball = (is_column ? 0.4F : 0.32F) * layout.ball;
    for (const Vec offset : emblem_offsets(shape)) {
      canvas.sprite(sprites::disc, cell.centre() + offset * ball, 0.9F * ball * emblem_scale(shape),
                    theme::soft_ink.faded(made > 0 ? 0.8F : 0.35F));
    }
  }
}

void draw_tray(Canvas& canvas, const Layout& layout, const Scene& scene, float arrival) {
  const int waiting = scene.balls_waiting();
  const bool is_column = layout.tray.h > layout.tray.w;
  Rect room = layout.tray.inset(0.26F * layout.ball, 0.14F * layout.ball);
  const auto cut = [&](float balls) {
    return is_column ? room.cut_top(balls * layout.ball) : room.cut_left(balls * layout.ball);
  };
  if (is_labelled(layout) && is_column) canvas.text(Text{"Incoming", "予告"}, cut(0.7F), label_style);
  canvas.outline(layout.tray, 0.3F * layout.ball, 2.5F, theme::danger);
  canvas.text(fmt::to_string(waiting), cut(is_column ? 1.1F : 1.3F),
              {.size = std::min(theme::large_text, layout.ball),
               .paint = theme::danger.towards(white, 0.4F),
               .zoom = mix(1.4F, 1.0F, ease_out(arrival))});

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
  int colour = 0;
  for (const Vec offset : emblem_offsets(shape)) {
    canvas.sprite(sprites::marble(colour++ % colour_count),
                  centre + offset.rotated(posture.angle) * (ball * posture.scale.x), ball * emblem_scale(shape), white,
                  {posture.scale});
  }
}

void draw_panels(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects) {
  for (const Rect area : {layout.next, layout.score, layout.tray}) {
    draw_panel(canvas, area, theme::panel, 0.3F * layout.ball);
  }
  draw_next(canvas, layout, scene, ease_out_back(effects.entrance()));
  draw_score(canvas, layout, scene);
  if (scene.balls_waiting() > 0) {
    draw_tray(canvas, layout, scene, effects.arrival());
  } else {
    draw_shapes_made(canvas, layout, scene);
  }
}

}  // namespace ochi::sixball
