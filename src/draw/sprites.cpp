#include "draw/sprites.hpp"

#include "draw/distance.hpp"

namespace ochi::sprites {
namespace {

using distance::coverage;

Paint paint_disc(Vec point, float pixel, int /*variant*/) { return white.faded(coverage(point.length() - 1, pixel)); }

Paint paint_hoop(Vec point, float pixel, int /*variant*/) {
  return white.faded(coverage(std::abs(point.length() - 0.9F) - 0.065F, pixel));
}

Paint paint_glow(Vec point, float /*pixel*/, int /*variant*/) {
  return white.faded(ease_in(ease_in_out(unit(1 - point.length()))));
}

Paint paint_sparkle(Vec point, float pixel, int /*variant*/) {
  return white.faded(coverage(distance::star<4>(point, 0.9F, 0.25F) - 0.04F, pixel));
}

Paint paint_marble(Vec point, float pixel, int colour) {
  const Paint base = theme::bright[colour];
  const Paint deep = base.towards(Paint::hex(0x2a0a4a), 0.45F);
  const float radius = point.length();
  Paint paint = base.towards(white, 0.3F * ease_in_out(unit(1 - (point - Vec{-0.25F, -0.45F}).length())));
  paint = paint.towards(deep, 0.75F * ease_in(progress((point - Vec{-0.12F, -0.22F}).length(), 0.55F, 1.2F)));
  const float bounce = progress(point.dot({0.3F, 0.95F}), 0.55F, 0.9F) * progress(radius, 0.66F, 0.86F);
  paint = paint.towards(base.towards(white, 0.25F), 0.5F * bounce);
  paint = paint.towards(deep.towards(black, 0.15F), coverage(0.91F - radius, std::max(pixel, 0.05F)));
  const Vec from_gleam = (point - Vec{-0.39F, -0.57F}).rotated(0.6F);
  paint = paint.towards(
      white, 0.8F * coverage(Vec{from_gleam.x, from_gleam.y * 2.1F}.length() - 0.24F, std::max(2 * pixel, 0.1F)));
  return paint.faded(coverage(radius - 0.985F, pixel));
}

float heart(Vec point) {
  const Vec half{std::abs(point.x), point.y};
  constexpr std::array<Vec, 3> tip{{{0, 0.72F}, {-0.62F, 0.02F}, {0.62F, 0.02F}}};
  return std::min((half - Vec{0.38F, -0.27F}).length() - 0.46F, distance::polygon(point, tip) - 0.08F);
}

Paint paint_symbol(Vec point, float pixel, int colour) {
  constexpr std::array<Vec, 4> diamond{{{0, -0.8F}, {0.62F, 0}, {0, 0.8F}, {-0.62F, 0}}};
  const std::array distances{heart(point), std::abs(point.length() - 0.58F) - 0.18F,
                             distance::star<3>(point - Vec{0, 0.1F}, 0.76F, 0.38F) - 0.14F,
                             distance::polygon(point, diamond) - 0.1F,
                             distance::star<5>(point - Vec{0, 0.04F}, 0.84F, 0.38F) - 0.1F};
  return white.faded(coverage(distances[colour], pixel));
}

}  // namespace

const Sprite disc{paint_disc};
const Sprite hoop{paint_hoop};
const Sprite glow{paint_glow, 0, true};
const Sprite sparkle{paint_sparkle};

Sprite marble(int colour) { return {paint_marble, colour}; }
Sprite symbol(int colour) { return {paint_symbol, colour}; }

void draw_marble(Canvas& canvas, int colour, Vec centre, float size, Paint tint, Posture posture) {
  canvas.sprite(marble(colour), centre, size, tint, {posture.scale});
  const Paint ink = theme::bright[colour].towards(Paint::hex(0x22083c), 0.68F);
  canvas.sprite(symbol(colour), centre, size * 0.5F, {ink.r * tint.r, ink.g * tint.g, ink.b * tint.b, 0.85F * tint.a},
                posture);
}

}  // namespace ochi::sprites
