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

/// A form at one place in the well.
struct Site {
  Bits128 cells;
  /// The other cells that must be filled before all of its own can be.
  Bits128 footing;
  Bits128 around;
};

/// Says how good a pile is to go on from.
class Judge {
 public:
  Judge(const Weights& weights, Pressure pressure);

  int operator()(const Pile<Bits128>& pile);
  /// For a ball that is sent so many pieces from now.
  int points_for_ball(int ply) const;

 private:
  /// The two best forms of one colour, with the balls and the empty cells that they were found for.
  struct Prospects {
    Bits128 own;
    Bits128 empty;
    int best = 0;
    int second = 0;
    const Site* site = nullptr;

    void add(int worth, const Site& at);
  };

  /// In 1024ths, what is left after so many discounts.
  using Discounts = std::array<int, 32>;

  template <std::size_t form>
  void add_prospects(Prospects& prospects) const;
  const Prospects& prospects_of(Bits128 own, Bits128 empty);
  int conflicts(const std::array<Prospects, colour_count>& prospects, const Pile<Bits128>& pile, Bits128 empty) const;

  Weights weights_;
  Pressure pressure_;
  std::array<Discounts, 4> for_filler_{};
  std::array<Discounts, 4> for_strays_{};
  /// Pieces that land alike leave most colours as they were.
  std::array<Prospects, 256> recent_{};
};

}  // namespace ochi::sixball
