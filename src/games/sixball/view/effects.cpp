#include "games/sixball/view/effects.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"
#include "games/sixball/texts.hpp"

namespace ochi::sixball {
namespace {

constexpr float ripple_seconds = 0.35F;

}  // namespace

void Effects::react(const Event& event) {
  std::erase_if(ripples_, [&](const Ripple& ripple) { return since(ripple.at) > ripple_seconds; });
  const auto [first, second, third] = event.values;
  switch (static_cast<Happening>(event.kind)) {
    case Happening::ball_landed:
      landed_at_[index_of({first, second})] = time_;
      break;
    case Happening::landed:
      shake_.jolt(first != 0 ? 0.16F : 0.04F);
      break;
    case Happening::lost:
      shake_.jolt(0.35F);
      break;
    case Happening::appeared:
      appeared_at_ = time_;
      break;
    case Happening::attack_arrived:
      attack_at_ = time_;
      break;
    case Happening::shape_made:
      new_shapes_.push_back({shape_texts[first], 1.45F, theme::bright[second].towards(white, 0.3F)});
      break;
    case Happening::clearing:
      call_out(first, third);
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

Vec Effects::squash(Cell cell) const {
  const float t = progress(since(landed_at_[index_of(cell)]), 0, 0.26F);
  const float amount = 0.2F * std::sin(2 * pi * t) * (1 - t) * (1 - t);
  return {1 + amount * 0.7F, 1 - amount};
}

void Effects::draw(Canvas& canvas, const Layout& layout) const {
  for (const Ripple& ripple : ripples_) {
    const float t = progress(since(ripple.at), 0, ripple_seconds);
    const float zoom = mix(0.5F, 1.0F, ease_out(t));
    canvas.sprite(sprites::hoop, layout.to_screen(ripple.place), 2 * layout.ball,
                  ripple.paint.faded(0.8F * (1 - t) * (1 - t)), {{zoom, zoom}});
  }
  sparks_.draw(canvas, layout.origin, layout.ball);
  callout_.draw(canvas, layout.well, layout.ball);
}

void Effects::call_out(int chain, int points) {
  std::vector<Callout::Line> lines = std::exchange(new_shapes_, {});
  const float seconds = lines.empty() ? 0.9F : 1.5F;
  if (chain > 1) lines.push_back({{"{} chain", "{}連鎖"}, 1.1F, theme::accent, fmt::to_string(chain)});
  lines.push_back({{"+{}", "+{}"}, 0.65F, theme::ink, fmt::to_string(points)});
  callout_.show(std::move(lines), seconds);
}

}  // namespace ochi::sixball
