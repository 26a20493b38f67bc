#pragma once

#include <vector>

#include "draw/figures.hpp"
#include "games/dungeon/rules/happening.hpp"
#include "games/dungeon/rules/well.hpp"

namespace ochi::dungeon {

/// How the hero or a thing shows, beyond what the scene says. The scene jumps from turn to turn, and this eases it.
struct Actor {
  static constexpr float long_ago = 100;

  /// From its cell, in cells.
  Vec offset;
  /// Of its last blow.
  Vec heading;
  bool faces_left = false;
  // Seconds since each; below zero while it is still to come.
  float since_strike = long_ago;
  float since_hurt = long_ago;
  float since_landing = long_ago;
  float since_birth = long_ago;

  void advance(float seconds);
  /// With what the figure's own sideways lunge leaves out.
  Vec shift() const;
  /// Of a picture that pops up and is squashed on landing.
  Vec scale() const;
  figures::Stance stance(float time, bool calm) const;
};

/// Something that has just left the well.
struct Remains {
  static constexpr float seconds = 0.42F;

  Kind kind;
  Cell cell;
  Actor actor;
  float age = 0;
};

class Actors {
 public:
  void react(const Event& event);
  void advance(float seconds);

  const Actor& hero() const { return hero_; }
  const Actor& at(Cell cell) const { return things_[cell.index()]; }
  const std::vector<Remains>& remains() const { return remains_; }

 private:
  Actor hero_;
  std::array<Actor, cell_count> things_;
  std::vector<Remains> remains_;
};

}  // namespace ochi::dungeon
