#pragma once

#include <algorithm>

namespace ochi::server {

/// A token bucket: it refills at a steady rate, up to a burst. Times are in seconds.
class Allowance {
 public:
  Allowance(double per_second, double burst) : per_second_(per_second), burst_(burst), left_(burst) {}

  /// False, and nothing is taken, where there is not enough.
  bool spend(double cost, double now) {
    left_ = std::min(burst_, left_ + (now - filled_at_) * per_second_);
    filled_at_ = now;
    if (cost > left_) return false;
    left_ -= cost;
    return true;
  }

 private:
  double per_second_;
  double burst_;
  double left_;
  double filled_at_ = 0;
};

}  // namespace ochi::server
