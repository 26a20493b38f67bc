#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

// Screen coordinates, in the canvas's units, with y downward.
namespace ochi {

inline constexpr float pi = std::numbers::pi_v<float>;

struct Vec {
  float x = 0;
  float y = 0;

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
  constexpr float dot(Vec other) const { return x * other.x + y * other.y; }
  float length() const { return std::sqrt(dot(*this)); }
  constexpr Vec turned_about(Vec pivot) const { return pivot * 2 - *this; }
  /// Clockwise on screen.
  Vec rotated(float angle) const {
    return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
  }
};

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static constexpr Rect around(Vec centre, Vec size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
  constexpr bool contains(Vec point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  constexpr Rect inset(float across, float down) const { return {x + across, y + down, w - 2 * across, h - 2 * down}; }
  constexpr Rect inset(float by) const { return inset(by, by); }
  constexpr Rect moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
  constexpr Rect turned_about(Vec pivot) const { return around(centre().turned_about(pivot), {w, h}); }
  /// Centred, and no larger than `size`.
  constexpr Rect limited(Vec size) const { return around(centre(), {std::min(w, size.x), std::min(h, size.y)}); }
  /// The largest centred rectangle with this ratio of width to height.
  constexpr Rect fitted(float aspect) const { return limited({h * aspect, w / aspect}); }

  // Layout by cutting: each returns a strip, and leaves the rest less `gap`.
  constexpr Rect cut_top(float size, float gap = 0) {
    y += size + gap;
    h -= size + gap;
    return {x, y - size - gap, w, size};
  }
  constexpr Rect cut_bottom(float size, float gap = 0) {
    h -= size + gap;
    return {x, bottom() + gap, w, size};
  }
  constexpr Rect cut_left(float size, float gap = 0) {
    x += size + gap;
    w -= size + gap;
    return {x - size - gap, y, size, h};
  }
  constexpr Rect cut_right(float size, float gap = 0) {
    w -= size + gap;
    return {right() + gap, y, size, h};
  }
  /// Number `index` of `count` equal parts side by side.
  constexpr Rect column(int index, int count, float gap = 0) const {
    const float stride = (w + gap) / static_cast<float>(count);
    return {x + stride * static_cast<float>(index), y, stride - gap, h};
  }
};

}  // namespace ochi
