#pragma once

namespace ochi::dungeon {

/// What each thing in a run is worth to a CPU, in gems.
struct Weights {
  int health;
  /// More for each point, by how far the health is from full.
  int low_health;
  int kill;
  int foe_health;
  int boss_health;
  int boss_beaten;
  int potion;
  /// In the gatehouse: for each thing that is left, and for each drop that has come.
  int leftover;
  int lesson;
  int charge;
  int multiplier;
  int key;
  int relic;
  int door;
  int step_to_goal;
  int step_to_foe;
  /// For the square of the things beyond a comfortable number.
  int crowding;
  int comfortable;
};

}  // namespace ochi::dungeon
