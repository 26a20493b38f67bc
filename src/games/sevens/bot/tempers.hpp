#pragma once

#include "games/sevens/bot/tuned.hpp"

namespace ochi::sevens::tempers {

inline constexpr Temper tactician = tuned;

inline constexpr int never = -100'000;

/// Races: never passes by choice, and plays the joker as soon as it has a use.
inline constexpr Temper bold = [] {
  Temper temper = tactician;
  temper.joker += 1000;
  temper.pass = never;
  return temper;
}();

/// Keeps its passes and the joker for when nothing else can be laid.
inline constexpr Temper cautious = [] {
  Temper temper = tactician;
  temper.joker = temper.spare_joker = never / 2;
  temper.pass = never;
  return temper;
}();

/// Would sooner pass than let a rival through, above all one who is nearly out.
inline constexpr Temper spiteful = [] {
  Temper temper = tactician;
  temper.opener_per_freed -= 60;
  temper.gate_per_freed -= 150;
  temper.mercy -= 250;
  temper.pass += 150;
  temper.pass_to_oust += 400;
  return temper;
}();

}  // namespace ochi::sevens::tempers
