#pragma once

namespace ochi::match3 {

/// What the tastes of the modes without duels are made from. The parts of `Taste` have the same names.
struct Weights {
  /// Wherever a mode has none of its own.
  int points;
  int special;
  int cube;

  /// In tens, to be in the tuner's range.
  int classic_dead_board;
  int classic_cube;

  int timed_points;
  int timed_gem;
  int timed_blocker;
  int timed_special;
  int timed_cube;

  int poker_points;
  int poker_special;
  int poker_cube;

  int versus_points;
  int versus_blocker;
  /// While more than four wait.
  int versus_blocker_when_pressed;
  int versus_attack;
  int versus_special;
  int versus_cube;

  int raid_points;
  int raid_gem;
  int raid_blocker;
  int raid_special;
  int raid_cube;
  int raid_weakness;

  int zoo_points;
  int zoo_gem;
  /// For an animal whose quota is not met, and more by the share that it lacks.
  int zoo_wanted;
  int zoo_lacking;
  int zoo_lucky;
};

}  // namespace ochi::match3
