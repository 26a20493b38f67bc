#pragma once

#include <array>
#include <cstdint>

#include "draw/easing.hpp"

namespace ochi {

/// Red, green, blue and opacity, from 0 to 1. The colours are not multiplied by the opacity.
struct Paint {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;

  static constexpr Paint hex(std::uint32_t rgb) {
    const auto channel = [rgb](int shift) { return static_cast<float>(rgb >> shift & 0xff) / 255; };
    return {channel(16), channel(8), channel(0), 1};
  }

  constexpr Paint faded(float opacity) const { return {r, g, b, a * opacity}; }
  /// Keeps its opacity.
  constexpr Paint towards(Paint other, float t) const {
    return {mix(r, other.r, t), mix(g, other.g, t), mix(b, other.b, t), a};
  }

  constexpr std::array<std::uint8_t, 4> bytes() const {
    const auto byte = [](float value) { return static_cast<std::uint8_t>(unit(value) * 255.99F); };
    return {byte(r), byte(g), byte(b), byte(a)};
  }
};

inline constexpr Paint white{1, 1, 1, 1};
inline constexpr Paint black{0, 0, 0, 1};

}  // namespace ochi
