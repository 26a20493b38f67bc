#pragma once

#include "games/match3/rules/duel.hpp"
#include "match/input.hpp"

// How a side of a duel chooses. Enemies and CPUs both do, each with made-up new gems.
namespace ochi::match3 {

struct Tactics {
  /// Plays of each move.
  int samples = 1;
  /// The turns that it looks at, with its own.
  int depth = 1;
  /// It misjudges a move by up to so many hundredths of a point of health.
  int blur = 0;
  /// Added for a spell that keeps the turn, so that an enemy shows its tricks.
  int zeal = 0;
};

/// From 0 to 100.
Tactics tactics_for(int wits);

/// The active side's lead in one future, `depth` turns from now, in hundredths of a point of health.
int lead_with(const Duel& duel, const Field& field, Move move, int depth, Random future);

/// A swap's number or, from `Swap::count` on, a spell's slot. The active side must have a swap.
Move best_turn(const Duel& duel, const Field& field, const Tactics& tactics, Random& random);

}  // namespace ochi::match3
