#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/fixed.hpp"
#include "match/input.hpp"

// Every number that sets the feel of play. Replays depend on them, so a change raises the rules version.
namespace ochi::chain {

inline constexpr std::uint64_t pair_stream = 0;
inline constexpr std::uint64_t nuisance_stream = 1;

inline constexpr int ticks_per_level = 30 * ticks_per_second;
/// Here a pair lands in its first tick, so every game ends.
inline constexpr int last_level = 35;

/// In rows. Level 1 is a row in 32 ticks, and each level is a fifth faster.
constexpr Fixed fall_per_tick(int level) {
  Fixed speed = level > 0 ? Fixed::ratio(1, 32) : 0;
  for (int step = 1; step < std::min(level, last_level); ++step) speed += speed / 5;
  return speed;
}
inline constexpr Fixed soft_drop_per_tick = Fixed::ratio(1, 2);
/// A press of soft drop lasts at least this long: one row.
inline constexpr int soft_tap_ticks = 2;
inline constexpr int most_soft_ticks = 26;

inline constexpr int lock_delay_ticks = 32;
inline constexpr int turn_hover_ticks = 16;
inline constexpr int most_floor_kicks = 8;

/// How far loose blobs have fallen after so many ticks.
template <class Number>
constexpr Number rows_fallen(Number ticks) {
  return ticks * (ticks + 6) / 64;
}
constexpr int ticks_to_fall(int rows) {
  int ticks = 0;
  while (rows_fallen(ticks) < rows) ++ticks;
  return ticks;
}
inline constexpr int bounce_ticks = 12;
inline constexpr int pop_ticks = 32;

inline constexpr int all_clear_nuisance = 30;
/// Other games attack little and often, so their attacks are held this long: time to finish a short chain.
inline constexpr int foreign_hold_ticks = 8 * ticks_per_second;
inline constexpr int most_nuisance_at_once = 30;
inline constexpr int most_nuisance_waiting = 99'999;
inline constexpr int highest_score = 99'999'999;

/// Margin time: the points for one nuisance shrink, so that a match ends.
constexpr int points_per_nuisance(int ticks) {
  constexpr std::array points{70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1};
  constexpr int start = 96 * ticks_per_second;
  return points[ticks < start
                    ? 0
                    : std::min<std::size_t>(1 + (ticks - start) / (16 * ticks_per_second), points.size() - 1)];
}

}  // namespace ochi::chain
