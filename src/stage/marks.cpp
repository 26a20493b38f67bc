#include "stage/marks.hpp"

#include "draw/distance.hpp"
#include "draw/strokes.hpp"

namespace ochi::marks {

namespace {

/// A ring's middle line, as a share of its picture, which also holds its halo.
constexpr float ring_radius = 0.7F;

Paint paint_ring(Vec point, float pixel, int /*variant*/) {
  const float off = std::abs(point.length() - ring_radius);
  const float body = distance::coverage(off - 0.07F, pixel);
  const float edge = distance::coverage(off - 0.125F, pixel);
  const float halo = point.length() > ring_radius ? 0.5F * ease_in(progress(off, 0.3F, 0.1F)) : 0;
  return white.towards(black, 0.92F * (edge - body)).faded(std::max(edge, halo));
}

}  // namespace

void frame(Canvas& canvas, Rect area, float unit, Paint paint) {
  const float line = std::max(0.09F * unit, 2.5F);
  const float radius = 0.2F * unit;
  const auto band = [&](float reach, float thickness, Paint colour) {
    canvas.outline(area.inset(-reach), radius + reach, thickness, colour);
  };
  canvas.rounded(area, radius, paint.faded(0.14F));
  for (const float reach : {2.0F, 2.7F, 3.4F}) band(reach * line, (reach - 1) * line, paint.faded(0.16F));
  band(1.1F * line, 2 * line, theme::night.faded(0.85F));
  band(0.6F * line, line, paint);
}

void ring(Canvas& canvas, Vec centre, float unit, Paint paint) {
  canvas.sprite({paint_ring}, centre, unit / ring_radius, paint);
}

void arrow(Canvas& canvas, Vec from, Vec to, float unit, Paint paint) {
  const Vec barb = (from - to) * (0.24F * unit / std::max((from - to).length(), 1.0F));
  for (const auto& [thickness, colour] : {std::pair(0.2F, theme::night), {0.11F, paint}}) {
    draw_line(canvas, std::array{from, to}, thickness * unit, colour);
    draw_line(canvas, std::array{to + barb.rotated(pi / 4), to, to + barb.rotated(-pi / 4)}, thickness * unit, colour);
  }
}

void label(Canvas& canvas, std::string_view words, Vec centre, float unit, Paint paint) {
  const float size = std::clamp(0.5F * unit, 11.0F, theme::body_text);
  const Rect pill = Rect::around(centre, {Canvas::text_width(words, size) + 1.4F * size, 1.6F * size});
  canvas.rounded(pill.inset(-2), pill.h / 2 + 2, theme::night);
  canvas.rounded(pill, pill.h / 2, paint);
  canvas.text(words, pill, {.size = size, .paint = theme::night});
}

}  // namespace ochi::marks
