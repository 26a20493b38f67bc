#pragma once

#include <algorithm>
#include <cmath>

#include "draw/geometry.hpp"

namespace ochi {

template <class Value>
constexpr Value mix(Value from, Value to, float t) {
  return from + (to - from) * t;
}

constexpr float unit(float t) { return std::clamp(t, 0.0F, 1.0F); }
/// How far `value` has come from `from` to `to`, from 0 to 1.
constexpr float progress(float value, float from, float to) { return unit((value - from) / (to - from)); }

constexpr float ease_in(float t) { return t * t; }
constexpr float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
constexpr float ease_in_out(float t) { return t * t * (3 - 2 * t); }
/// Overshoots a little before it settles.
constexpr float ease_out_back(float t) { return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F); }

/// From 0 to 1 and back, `per_second` times a second.
inline float pulse(float seconds, float per_second) { return 0.5F - 0.5F * std::cos(2 * pi * seconds * per_second); }

/// Closes in on a target at the same speed whatever the frame rate.
template <class Value>
Value approach(Value value, Value target, float rate, float seconds) {
  return mix(target, value, std::exp(-rate * seconds));
}

}  // namespace ochi
