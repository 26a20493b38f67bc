#pragma once

#include "games/match3/play/referee.hpp"

namespace ochi::match3 {

/// Time that drains, and that clears refill.
struct Gauge {
  static constexpr int full = 36'000;
  static constexpr int low = full / 4;

  int left = full;

  bool is_empty() const { return left == 0; }
  void fill(int amount) { left = std::min(left + amount, full); }
  void drain(const Context& context, int amount) {
    left = std::max(left - amount, 0);
    if (left < low && context.ticks % ticks_per_second == 0) context.report(Happening::hurried);
  }
};

}  // namespace ochi::match3
