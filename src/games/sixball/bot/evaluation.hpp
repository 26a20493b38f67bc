#pragma once

#include <array>

#include "games/sixball/bot/weights.hpp"
#include "games/sixball/rules/quiet_well.hpp"

namespace ochi::sixball {

/// What the other board does to the worth of things.
struct Pressure {
  /// Balls that wait, or are expected.
  int incoming = 0;
  /// Of the worth of what is not fired at once.
  int kept_percent = 100;
  /// Points for a ball sent, beyond the usual.
  int reward = 0;
};

/// Says how good a pile is to go on from.
class Judge {
 public:
  Judge(const Weights& weights, Pressure pressure);

  int operator()(const Pile<Bits128>& pile) const;
  /// For a ball that is sent so many pieces from now.
  int points_for_ball(int ply) const;

 private:
  struct Prospects;
  /// In 1024ths, what is left after so many discounts.
  using Discounts = std::array<int, 32>;

  template <std::size_t form>
  void add_prospects(Bits128 own, Bits128 empty, Prospects& prospects) const;
  int conflicts(const std::array<Prospects, colour_count>& prospects, const Pile<Bits128>& pile, Bits128 empty) const;

  Weights weights_;
  Pressure pressure_;
  std::array<Discounts, 4> for_filler_{};
  std::array<Discounts, 4> for_strays_{};
};

}  // namespace ochi::sixball
