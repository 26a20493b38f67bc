#pragma once

#include "games/link/rules/geometry.hpp"

// Replays depend on all of these.
namespace ochi::link {

inline constexpr int round_ticks = 60 * ticks_per_second;
/// Without a limit, a fast enough player would never run out of time.
inline constexpr int most_extra_ticks = 60 * ticks_per_second;
inline constexpr int time_bomb_ticks = 2 * ticks_per_second;

inline constexpr int toys_per_fever = 30;
inline constexpr int fever_length = 10 * ticks_per_second;
inline constexpr int fever_extra_ticks = 5 * ticks_per_second;
inline constexpr int combo_length = 5 * ticks_per_second / 2;
inline constexpr int far_reach_length = 6 * ticks_per_second;
inline constexpr int hint_length = 3 * ticks_per_second;
inline constexpr int most_points = 999'999'999;

/// Toys pop, enter and are blown only on a beat, since each change means building the physics world again.
inline constexpr int ticks_per_beat = 4;
inline constexpr int gust_beats = 8;
/// How long a full bowl has no chain before the fan blows by itself.
inline constexpr int patience_beats = 8;
/// After the time is up, between two bombs that are left and before the end.
inline constexpr int closing_beats = 6;

inline constexpr Disc skill_button{{-398, 440}, 92};
inline constexpr Disc fan_button{{398, 440}, 92};

}  // namespace ochi::link
