#include "games/link/view/strokes.hpp"

#include "draw/distance.hpp"
#include "draw/sprites.hpp"

namespace ochi::link {
namespace {

/// A picture's edge is not smoothed, so a stroke leaves this share of it clear.
constexpr float inked = 0.6F;

Paint paint_band(Vec point, float pixel, int /*variant*/) {
  return white.faded(distance::coverage(std::abs(point.y) - inked, pixel));
}

}  // namespace

void draw_line(Canvas& canvas, std::span<const Vec> points, float thickness, Paint paint) {
  const float size = thickness / inked;
  for (std::size_t index = 0; index < points.size(); ++index) {
    canvas.sprite(sprites::disc, points[index], thickness, paint);
    const Vec way = points[index] - points[index > 0 ? index - 1 : 0];
    if (way.length() < thickness / 8) continue;
    canvas.sprite({paint_band}, points[index] - way * 0.5F, size, paint,
                  {{way.length() / size, 1}, std::atan2(way.y, way.x)});
  }
}

void draw_arc(Canvas& canvas, Vec centre, float radius, Vec shares, float thickness, Paint paint) {
  // So many that no chord strays visibly from the circle.
  const int chords = static_cast<int>(std::ceil((shares.y - shares.x) * 5 * std::sqrt(radius)));
  std::vector<Vec> points;
  for (int index = 0; index <= chords && chords > 0; ++index) {
    const float share = mix(shares.x, shares.y, static_cast<float>(index) / static_cast<float>(chords));
    points.push_back(centre + Vec{0, -radius}.rotated(2 * pi * share));
  }
  draw_line(canvas, points, thickness, paint);
}

}  // namespace ochi::link
