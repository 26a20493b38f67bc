#pragma once

#include <algorithm>
#include <cstdint>

#include "core/hash.hpp"
#include "match/input.hpp"

namespace ochi::link {

/// In hundredths of a small toy's width, from the bowl's centre, with y downward. The pointer uses the same.
struct Point {
  int x = 0;
  int y = 0;

  static constexpr Point of(BoardPoint point) { return {point.x, point.y}; }
  constexpr BoardPoint on_board() const { return {x, y}; }

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr std::int64_t dot(Point other) const { return std::int64_t{x} * other.x + std::int64_t{y} * other.y; }
  constexpr std::int64_t cross(Point other) const { return std::int64_t{x} * other.y - std::int64_t{y} * other.x; }
  constexpr std::int64_t squared() const { return dot(*this); }
  constexpr bool is_within(int distance) const { return squared() <= std::int64_t{distance} * distance; }

  /// Rounded down.
  constexpr int length() const {
    std::int64_t root = 0;
    for (int bit = 1 << 17; bit > 0; bit >>= 1) root += (root + bit) * (root + bit) <= squared() ? bit : 0;
    return static_cast<int>(root);
  }

  friend constexpr bool operator==(Point, Point) = default;
  void hash_into(Hasher& hasher) const { hasher.add(x, y); }
};

struct Disc {
  Point centre;
  int radius = 0;

  constexpr bool holds(Point point) const { return (point - centre).is_within(radius); }
  constexpr Disc widened(int by) const { return {centre, radius + by}; }

  /// Whether the straight way between two points touches it.
  constexpr bool is_crossed(Point from, Point to) const {
    const Point way = to - from;
    const std::int64_t along = (centre - from).dot(way);
    if (along <= 0) return holds(from);
    if (along >= way.squared()) return holds(to);
    const std::int64_t aside = (centre - from).cross(way);
    return aside * aside <= way.squared() * radius * radius;
  }
};

}  // namespace ochi::link
