#pragma once

#include "games/match3/referees/stones.hpp"

namespace ochi::match3 {

/// The blockers that a round of a cascade sends.
constexpr int attack_of(const Clear& clear, int round) { return std::min(clear.worth - 1, 6) + std::min(round - 1, 3); }

/// Whoever has too many blockers loses.
struct Versus : Referee {
  static constexpr int fatal_blockers = 24;
  /// From then on blockers also come by themselves, ever more, so that a match ends.
  static constexpr int calm_ticks = 2 * 60 * ticks_per_second;
  static constexpr int ticks_per_volley = 10 * ticks_per_second;

  Stones stones;

  void on_tick(const Context& context) {
    for (const Attack& attack : context.exchange.received) {
      // One of every three is hard.
      stones.add(context, attack.amount - attack.amount / 3);
      stones.add(context, attack.amount / 3, Form::hard_blocker);
    }
    if (context.ticks >= calm_ticks && context.ticks % ticks_per_volley == 0) {
      stones.add(context, 1 + (context.ticks - calm_ticks) / ticks_per_volley, Form::hard_blocker);
    }
    stones.tick(context, fatal_blockers);
  }

  void on_clear(const Context& context, const Popped& popped) {
    const int amount = stones.cancel(context, attack_of(popped.clear, popped.round));
    if (amount <= 0) return;
    context.tallies[0].sent += amount;
    context.exchange.sent.push_back({amount});
  }

  static void on_rest(const Context& context) {
    if (std::popcount(context.gems.field().blockers()) >= fatal_blockers) context.lose();
  }

  void list(Entries& entries) { entries.part("blockers", stones); }
};

}  // namespace ochi::match3
