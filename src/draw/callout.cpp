#include "draw/callout.hpp"

namespace ochi {

void Callout::show(std::vector<Line> lines, float seconds) {
  lines_ = std::move(lines);
  lifetime_ = seconds;
  age_ = 0;
}

void Callout::draw(Canvas& canvas, Rect field, float unit) const {
  if (age_ >= lifetime_) return;
  const float opacity = progress(age_, 0, 0.06F) * (1 - progress(age_, lifetime_ - 0.25F, lifetime_));
  const float zoom = mix(0.5F, 1.0F, ease_out_back(progress(age_, 0, 0.25F)));
  Rect room = field.inset(0.4F * unit, (3.1F - 0.35F * age_) * unit);
  for (const Line& line : lines_) {
    canvas.text(fill(canvas.say(line.words), line.value), room.cut_top(1.2F * line.size * unit),
                {.size = line.size * unit, .paint = line.paint.faded(opacity), .zoom = zoom, .has_outline = true});
  }
}

}  // namespace ochi
