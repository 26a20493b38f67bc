#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/fixed.hpp"
#include "match/input.hpp"

// Every number that sets the feel of play. Replays depend on them, so a change raises the rules version.
namespace ochi::sixball {

inline constexpr std::uint64_t piece_stream = 0;
inline constexpr std::uint64_t attack_stream = 1;
inline constexpr std::uint64_t lean_stream = 2;
inline constexpr std::uint64_t handicap_stream = 3;

inline constexpr int ticks_per_level = 30 * ticks_per_second;
/// Here a piece lands in its first tick, so every game ends.
inline constexpr int last_level = 52;

/// In rows. Level 1 is 0.6 ball a second, and each level is 15% faster.
constexpr Fixed fall_per_tick(int level) {
  constexpr auto table = [] {
    std::array<Fixed, last_level + 1> speeds{0, Fixed::ratio(693, std::int64_t{1000} * ticks_per_second)};
    for (int i = 2; i <= last_level; ++i) speeds[i] = speeds[i - 1] * Fixed::ratio(115, 100);
    return speeds;
  }();
  return table[std::min(level, last_level)];
}
/// A new piece waits this long before it falls.
constexpr int hover_ticks(int level) { return std::clamp(last_level - level, 0, 20); }

inline constexpr Fixed soft_drop_per_tick = Fixed::ratio(1, 5);
constexpr int hard_drop_ticks(Fixed rows) { return rows > 0 ? 2 + rows.floor() / 3 : 0; }
inline constexpr int snap_ticks = 4;
inline constexpr int roll_ticks = 5;
/// A long fall speeds up.
constexpr int fall_step_ticks(int steps_before) { return std::array{8, 4, 3, 3, 2}[std::min(steps_before, 4)]; }

inline constexpr int clear_ticks = 26;
inline constexpr int shape_clear_ticks = 48;

inline constexpr int pack_entry_row = 15;
inline constexpr int ticks_between_packs = 26;
inline constexpr int shortest_pack_fall_ticks = 12;

inline constexpr int points_per_cleared_ball = 10;
inline constexpr int points_per_attack_ball = 25;

}  // namespace ochi::sixball
