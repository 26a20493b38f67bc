#pragma once

#include <array>
#include <span>

#include "draw/easing.hpp"

// Signed distances to outlines, negative inside. Sprites are painted from them, so they are sharp at any size.
namespace ochi::distance {

inline float segment(Vec point, Vec from, Vec to) {
  const Vec along = to - from;
  return (point - mix(from, to, unit((point - from).dot(along) / along.dot(along)))).length();
}

inline float box(Vec point, Vec half_size) {
  const Vec beyond{std::abs(point.x) - half_size.x, std::abs(point.y) - half_size.y};
  return Vec{std::max(beyond.x, 0.0F), std::max(beyond.y, 0.0F)}.length() +
         std::min(std::max(beyond.x, beyond.y), 0.0F);
}

inline float polygon(Vec point, std::span<const Vec> corners) {
  float nearest = segment(point, corners.back(), corners.front());
  bool is_inside = false;
  Vec from = corners.back();
  for (const Vec to : corners) {
    nearest = std::min(nearest, segment(point, from, to));
    const bool straddles = (from.y > point.y) != (to.y > point.y);
    if (straddles && point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) is_inside = !is_inside;
    from = to;
  }
  return is_inside ? -nearest : nearest;
}

/// With a point upward. Where `inner` is on the chord between points, it is a regular polygon.
template <int points>
float star(Vec point, float outer, float inner) {
  static const auto directions = [] {
    std::array<Vec, 2 * points> all{};
    for (int i = 0; i < 2 * points; ++i) all[i] = Vec{0, -1}.rotated(pi * static_cast<float>(i) / points);
    return all;
  }();
  auto corners = directions;
  for (int i = 0; i < 2 * points; ++i) corners[i] = corners[i] * (i % 2 == 0 ? outer : inner);
  return polygon(point, corners);
}

/// How much of a pixel of this size the shape covers.
inline float coverage(float distance, float pixel) { return unit(0.5F - distance / pixel); }

}  // namespace ochi::distance
