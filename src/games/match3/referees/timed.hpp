#pragma once

#include "games/match3/referees/gauge.hpp"
#include "games/match3/referees/stones.hpp"

namespace ochi::match3 {

/// The drain grows with every level, so it outruns any player in the end.
struct Timed : Referee {
  static constexpr int gems_per_level = 40;
  static constexpr int gain_per_gem = 600;
  static constexpr int most_blockers = 16;

  Gauge gauge;
  Stones stones;
  /// The last for which blockers were sent.
  int level_reached = 1;

  static int level(const Tally& tally) { return 1 + tally.gems / gems_per_level; }
  int drain() const { return 8 + 2 * level_reached; }
  Offer offer(int /*seat*/) const { return {.takes_swaps = !gauge.is_empty()}; }

  void on_tick(const Context& context) {
    if (level_reached < level(context.tallies[0])) {
      ++level_reached;
      stones.add(context, std::min(level_reached - 1, 4));
      stones.add(context, std::min((level_reached - 3) / 2, 4), Form::hard_blocker);
    }
    gauge.drain(context, drain());
    stones.tick(context, most_blockers);
  }

  void on_clear(const Context& /*context*/, const Popped& popped) { gauge.fill(gain_per_gem * popped.gem_count()); }

  // A cascade that is under way can still save the game.
  void on_rest(const Context& context) const {
    if (gauge.is_empty()) context.lose();
  }

  void list(Entries& entries) {
    entries.number("gauge", gauge.left, 0, Gauge::full);
    entries.part("blockers", stones);
    entries.number("level", level_reached, 1, 9999);
  }
};

}  // namespace ochi::match3
