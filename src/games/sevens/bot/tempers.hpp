#pragma once

#include "games/sevens/bot/tactics.hpp"

namespace ochi::sevens::tempers {

/// Tuned for first places against `random` and `blocker`.
inline constexpr Temper tactician{.opener = 391,
                                  .opener_per_wanted = 142,
                                  .opener_per_freed = -36,
                                  .opener_in_run = -39,
                                  .idle = 564,
                                  .idle_per_freed = -49,
                                  .idle_at_end = 64,
                                  .gate = 305,
                                  .gate_per_freed = -236,
                                  .mercy = 110,
                                  .joker = -81,
                                  .joker_per_wanted = 91,
                                  .joker_on_opening = 77,
                                  .joker_per_freed = -35,
                                  .joker_per_card = -26,
                                  .spare_joker = -480,
                                  .pass = -460,
                                  .pass_per_pass_left = -99,
                                  .pass_per_wanted = 44,
                                  .pass_per_card = 85,
                                  .pass_per_lead = -199,
                                  .pass_per_rival_pass = -63,
                                  .pass_when_clear = 17,
                                  .pass_to_oust = 43,
                                  .pass_per_opening = -139};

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
