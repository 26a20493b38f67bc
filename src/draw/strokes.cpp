#include "draw/strokes.hpp"

#include "draw/distance.hpp"
#include "draw/sprites.hpp"

namespace ochi {
namespace {

/// A picture's edge is not smoothed, so a stroke leaves this share of it clear.
constexpr float inked = 0.6F;

Paint paint_band(Vec point, float pixel, int /*variant*/) {
  return white.faded(distance::coverage(std::abs(point.y) - inked, pixel));
}

/// With square ends, which reach `overlap` past the two points.
void draw_band(Canvas& canvas, Vec from, Vec to, float thickness, float overlap, Paint paint) {
  const Vec way = to - from;
  const float size = thickness / inked;
  if (way.length() < 1) return;
  canvas.sprite({paint_band}, mix(from, to, 0.5F), size, paint,
                {{(way.length() + 2 * overlap) / size, 1}, std::atan2(way.y, way.x)});
}

}  // namespace

void draw_line(Canvas& canvas, std::span<const Vec> points, float thickness, Paint paint) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    canvas.sprite(sprites::disc, points[index], thickness, paint);
    if (index > 0) draw_band(canvas, points[index - 1], points[index], thickness, 0, paint);
  }
}

void draw_arc(Canvas& canvas, Vec centre, float radius, Vec shares, float thickness, Paint paint) {
  if (shares.y <= shares.x) return;
  const auto point_at = [&](float t) { return centre + Vec{0, -radius}.rotated(2 * pi * mix(shares.x, shares.y, t)); };
  // So many that none strays visibly from the circle.
  const float chords = std::ceil((shares.y - shares.x) * 6 * std::sqrt(radius));
  for (int index = 0; index < static_cast<int>(chords); ++index) {
    const Vec from = point_at(static_cast<float>(index) / chords);
    const Vec to = point_at(static_cast<float>(index + 1) / chords);
    draw_band(canvas, from, to, thickness, 0.15F * (to - from).length(), paint);
  }
  for (const float end : {0.0F, 1.0F}) canvas.sprite(sprites::disc, point_at(end), thickness, paint);
}

}  // namespace ochi
