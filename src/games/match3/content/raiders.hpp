#pragma once

#include <span>

#include "core/inline_vector.hpp"
#include "games/match3/content/creatures.hpp"

namespace ochi::match3 {

struct Strike {
  enum class Kind : std::uint8_t { hit, stones, hard_stones, heal };

  Kind kind = Kind::hit;
  int power = 0;
  /// That it is prepared for, in plain sight.
  int seconds = 0;
};

/// An enemy of Raid.
struct Raider {
  Creature creature;
  Text advice;
  int health;
  /// Gems of this kind count double.
  int weakness;
  /// Taken off the damage of every clear.
  int armour;
  /// In turn, over and over.
  InlineVector<Strike, 4> strikes;
};

/// In the order in which they are met.
std::span<const Raider> raiders();

}  // namespace ochi::match3
