#pragma once

#include <algorithm>
#include <cmath>

#include "match/input.hpp"

namespace ochi {

/// Turns the uneven time between frames into whole ticks, so that play has the same speed on any display.
class Clock {
 public:
  /// The number of ticks that are now due.
  int advance(double seconds, double speed = 1) {
    // After a long stall the game resumes where it was, rather than race to catch up.
    constexpr double longest_frame = 0.25;
    owed_ += std::min(seconds, longest_frame) * speed * ticks_per_second;
    const double due = std::floor(owed_);
    owed_ -= due;
    return static_cast<int>(due);
  }

  /// How far the time is from the last tick to the next, from 0 to 1.
  float fraction() const { return static_cast<float>(owed_); }

 private:
  // Starting halfway keeps jitter on a 60 Hz display from giving two ticks to one frame and none to the next.
  double owed_ = 0.5;
};

}  // namespace ochi
