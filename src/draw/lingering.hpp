#pragma once

#include "draw/callout.hpp"
#include "draw/particles.hpp"
#include "draw/popups.hpp"
#include "draw/shake.hpp"

namespace ochi {

/// What any game's effects are built on: a clock, sparks, shaking and words.
class Lingering {
 public:
  void advance(float seconds) {
    time_ += seconds;
    sparks_.advance(seconds);
    shake_.advance(seconds);
    callout_.advance(seconds);
    popups_.advance(seconds);
  }

  float time() const { return static_cast<float>(time_); }
  /// In the board's own units.
  Vec shake() const { return shake_.offset(); }

 protected:
  static constexpr double long_ago = -100;

  float since(double moment) const { return static_cast<float>(time_ - moment); }

  double time_ = 0;
  Shake shake_;
  Callout callout_;
  Particles sparks_;
  Popups popups_;
};

}  // namespace ochi
