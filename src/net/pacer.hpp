#pragma once

#include <algorithm>
#include <cmath>

#include "match/input.hpp"

namespace ochi::net {

/// A time in ticks that keeps up with a jittery one, by running a little fast or slow.
class Pacer {
 public:
  /// It never goes back, nor past `limit`.
  void advance(double seconds, double wanted, double limit) {
    // Nobody feels a change of speed this small.
    constexpr double most_slew = 0.04;
    constexpr double largest_error = 20;
    const double step = seconds * ticks_per_second;
    const double error = wanted - position_ - step;
    const double correction =
        std::abs(error) > largest_error ? error : std::clamp(error, -most_slew * step, most_slew * step);
    position_ = std::max(position_, std::min(position_ + step + correction, limit));
  }

  int tick() const { return static_cast<int>(position_); }
  /// How far the time is from that tick to the next.
  float fraction() const { return static_cast<float>(position_ - tick()); }

 private:
  double position_ = 0;
};

}  // namespace ochi::net
