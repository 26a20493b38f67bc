#pragma once

#include "draw/easing.hpp"

namespace ochi {

/// A jolt downward that dies away.
class Shake {
 public:
  /// A weak jolt does not cut a strong one short.
  void jolt(float strength) {
    if (strength < strength_ * (1 - share_) * (1 - share_)) return;
    strength_ = strength;
    share_ = 0;
  }
  void advance(float seconds) { share_ = unit(share_ + seconds / 0.32F); }
  Vec offset() const { return {0, strength_ * std::sin(4 * pi * share_) * (1 - share_) * (1 - share_)}; }

 private:
  float strength_ = 0;
  float share_ = 1;
};

}  // namespace ochi
