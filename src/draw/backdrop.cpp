#include "draw/backdrop.hpp"

#include "core/random.hpp"
#include "draw/sprites.hpp"

namespace ochi {

void draw_backdrop(Canvas& canvas, float seconds) {
  const Rect sky = canvas.bounds();
  canvas.fill(sky, theme::sky_top, theme::sky_bottom);
  const float reach = std::max(sky.w, sky.h);
  const Vec sway = Vec{reach / 16, 0}.rotated(seconds / 14);
  canvas.sprite(sprites::glow, Vec{sky.w * 0.1F, sky.h * 0.15F} + sway, reach, Paint::hex(0x2f6bff).faded(0.2F));
  canvas.sprite(sprites::glow, Vec{sky.w * 0.92F, sky.h * 0.9F} - sway, reach, Paint::hex(0xe04fc0).faded(0.17F));

  // The games' symbols drift down like snow.
  Random random(7);
  const auto chance = [&] { return static_cast<float>(random.below(1000)) / 1000; };
  constexpr int flakes = 26;
  constexpr float largest = 56;
  for (int flake = 0; flake < flakes; ++flake) {
    const float nearness = chance();
    const float x = (static_cast<float>(flake) + chance()) / flakes * sky.w;
    const float fallen = std::fmod(chance() + seconds * mix(0.004F, 0.012F, nearness), 1.0F);
    const float angle = chance() * 2 * pi + seconds * (flake % 2 == 0 ? 0.08F : -0.08F);
    const float zoom = mix(0.35F, 1.0F, nearness);
    canvas.sprite(sprites::symbol(flake % 5), {x, mix(-largest, sky.h + largest, fallen)}, largest,
                  theme::bright[flake % 5].towards(white, 0.4F).faded(0.06F), {{zoom, zoom}, angle});
  }
}

void draw_panel(Canvas& canvas, Rect area, Paint paint, float radius) {
  canvas.shadow(area.moved({0, theme::space}), 2.5F * theme::space, black.faded(0.38F));
  canvas.rounded(area, radius, paint);
  canvas.outline(area, radius, 1.5F, white.faded(0.09F));
}

float draw_well(Canvas& canvas, Rect area, float unit, float danger, float seconds, bool calm) {
  const float radius = 0.6F * unit;
  const float alarm = danger * (calm ? 0.8F : mix(0.55F, 1.0F, pulse(seconds, 1.3F)));
  canvas.shadow(area, 0.45F * unit, theme::danger.faded(0.9F * alarm));
  draw_panel(canvas, area, theme::night.towards(theme::panel, 0.22F).towards(theme::danger, 0.07F * alarm), radius);
  canvas.outline(area, radius, 0.07F * unit, theme::raised.towards(white, 0.12F).towards(theme::danger, alarm));
  return alarm;
}

}  // namespace ochi
