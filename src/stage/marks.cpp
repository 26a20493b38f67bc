#include "stage/marks.hpp"

#include "draw/sprites.hpp"
#include "draw/strokes.hpp"

namespace ochi::marks {

void frame(Canvas& canvas, Rect area, float unit, Paint paint) {
  const float line = std::max(0.08F * unit, 2.0F);
  const float radius = 0.2F * unit;
  canvas.rounded(area, radius, paint.faded(0.16F));
  canvas.outline(area.inset(-line), radius + line, 2 * line, theme::night.faded(0.8F));
  canvas.outline(area.inset(-line / 2), radius + line / 2, line, paint);
}

void ring(Canvas& canvas, Vec centre, float unit, Paint paint) {
  const float line = std::max(0.11F * unit, 2.0F);
  draw_arc(canvas, centre, unit / 2, {0, 1}, 1.7F * line, theme::night);
  draw_arc(canvas, centre, unit / 2, {0, 1}, line, paint);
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
