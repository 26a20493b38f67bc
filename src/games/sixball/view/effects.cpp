#include "games/sixball/view/effects.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"
#include "games/sixball/texts.hpp"

namespace ochi::sixball {
namespace {

constexpr float ripple_seconds = 0.35F;

}  // namespace

void Effects::react(const Event& event) {
  const auto [first, second, third] = event.values;
  const auto shake_by = [&](float strength) {
    shaken_at_ = time_;
    shake_strength_ = strength;
  };
  switch (static_cast<Happening>(event.kind)) {
    case Happening::ball_landed:
      landed_at_[index_of({first, second})] = time_;
      break;
    case Happening::landed:
      shake_by(first != 0 ? 0.16F : 0.04F);
      break;
    case Happening::lost:
      shake_by(0.35F);
      break;
    case Happening::appeared:
      appeared_at_ = time_;
      break;
    case Happening::attack_arrived:
      attack_at_ = time_;
      break;
    case Happening::shape_made:
      new_shapes_.emplace_back(all_shapes[first], all_colours[second]);
      break;
    case Happening::clearing:
      call_ = {time_, std::exchange(new_shapes_, {}), first, third};
      break;
    case Happening::ball_burst: {
      const Vec place = place_of(Cell{first, second});
      sparks_.add({place, theme::bright[third], 9, 6.5F, 0.55F, 6});
      ripples_.push_back({place, theme::bright[third].towards(white, 0.5F), time_});
      break;
    }
    default:
      break;
  }
}

void Effects::advance(float seconds) {
  time_ += seconds;
  sparks_.advance(seconds);
  std::erase_if(ripples_, [&](const Ripple& ripple) { return since(ripple.at) > ripple_seconds; });
}

Vec Effects::squash(Cell cell) const {
  const float t = progress(since(landed_at_[index_of(cell)]), 0, 0.26F);
  const float amount = 0.2F * std::sin(2 * pi * t) * (1 - t) * (1 - t);
  return {1 + amount * 0.7F, 1 - amount};
}

Vec Effects::shake() const {
  const float t = progress(since(shaken_at_), 0, 0.32F);
  return {0, shake_strength_ * std::sin(4 * pi * t) * (1 - t) * (1 - t)};
}

void Effects::draw(Canvas& canvas, const Layout& layout) const {
  for (const Ripple& ripple : ripples_) {
    const float t = progress(since(ripple.at), 0, ripple_seconds);
    const float zoom = mix(0.5F, 1.0F, ease_out(t));
    canvas.sprite(sprites::hoop, layout.to_screen(ripple.place), 2 * layout.ball,
                  ripple.paint.faded(0.8F * (1 - t) * (1 - t)), {{zoom, zoom}});
  }
  sparks_.draw(canvas, layout.origin, layout.ball);
  draw_call(canvas, layout);
}

void Effects::draw_call(Canvas& canvas, const Layout& layout) const {
  const float age = since(call_.at);
  const float lifetime = call_.shapes.empty() ? 0.9F : 1.5F;
  if (age >= lifetime) return;
  const float opacity = progress(age, 0, 0.06F) * (1 - progress(age, lifetime - 0.25F, lifetime));
  const float zoom = mix(0.5F, 1.0F, ease_out_back(progress(age, 0, 0.25F)));
  Rect room = layout.well.inset(0.4F * layout.ball, (3.1F - 0.35F * age) * layout.ball);
  const auto line = [&](std::string_view words, float balls, Paint paint) {
    canvas.text(words, room.cut_top(1.2F * balls * layout.ball),
                {.size = balls * layout.ball, .paint = paint.faded(opacity), .zoom = zoom, .has_outline = true});
  };
  for (const auto& [shape, colour] : call_.shapes) {
    line(canvas.say(shape_texts[static_cast<int>(shape)]), 1.45F,
         theme::bright[static_cast<int>(colour)].towards(white, 0.3F));
  }
  if (call_.chain > 1) line(fill(canvas.say({"{} chain", "{}連鎖"}), fmt::to_string(call_.chain)), 1.1F, theme::accent);
  line(fmt::format("+{}", call_.points), 0.65F, theme::ink);
}

}  // namespace ochi::sixball
