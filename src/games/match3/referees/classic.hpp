#pragma once

#include "games/match3/play/referee.hpp"

namespace ochi::match3 {

/// A level, and the scores at which it starts and ends.
struct Rung {
  int level = 1;
  int floor = 0;
  int ceiling = 0;
};

/// Points grow with the level, so each level takes a few more gems than the last.
constexpr Rung rung_at(int score) {
  for (Rung rung;; ++rung.level) {
    rung.floor = rung.ceiling;
    rung.ceiling += rung.level * std::min(2000 + 500 * rung.level, 12'000);
    if (score < rung.ceiling) return rung;
  }
}

/// Levels by score, and no end.
struct Zen : Referee {
  static int level(const Tally& tally) { return rung_at(tally.score).level; }
};

/// The same, until no move is left.
struct Classic : Zen {
  static void on_dead_board(const Context& context) {
    context.report(Happening::dead_board);
    context.lose();
  }
};

}  // namespace ochi::match3
