#include "draw/popups.hpp"

namespace ochi {
namespace {

constexpr float popup_seconds = 0.9F;

}  // namespace

void Popups::add(Vec place, Callout::Line line) {
  // One that would cover a young one starts under it.
  for (const Popup& other : popups_) {
    if (other.age < popup_seconds / 3 && (other.place - place).length() < line.size) place.y += 1.1F * line.size;
  }
  popups_.push_back({place, std::move(line)});
}

void Popups::advance(float seconds) {
  for (Popup& popup : popups_) popup.age += seconds;
  std::erase_if(popups_, [](const Popup& popup) { return popup.age >= popup_seconds; });
}

void Popups::draw(Canvas& canvas, Vec origin, float scale) const {
  for (const auto& [place, line, age] : popups_) {
    const float t = age / popup_seconds;
    const float size = line.size * scale;
    canvas.text(fill(canvas.say(line.words), line.value),
                Rect::around(origin + place * scale - Vec{0, 1.4F * size * ease_out(t)}, {12 * size, size}),
                {.size = size,
                 .paint = line.paint.faded(progress(t, 1, 0.7F)),
                 .zoom = mix(0.5F, 1.0F, ease_out_back(progress(t, 0, 0.2F))),
                 .has_outline = true});
  }
}

}  // namespace ochi
