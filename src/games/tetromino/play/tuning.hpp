#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/fixed.hpp"
#include "match/input.hpp"

// Every number that sets the feel of play. Replays depend on them, so a change raises the rules version.
namespace ochi::tetromino {

inline constexpr std::uint64_t piece_stream = 0;
inline constexpr std::uint64_t garbage_stream = 1;

inline constexpr int lock_delay_ticks = 30;
inline constexpr int lock_resets = 15;
inline constexpr int most_lifts = 20;
/// After a piece has locked by itself, a hard drop this soon was meant for that piece.
inline constexpr int drop_guard_ticks = 8;

inline constexpr int lines_per_level = 10;
inline constexpr int last_level = 30;
inline constexpr int highest_score = 99'999'999;

/// By level, in rows: (0.8 - 0.007 (level - 1))^(level - 1) seconds a row, rounded to the faster side, and at most 20.
inline constexpr std::array fall_in_65536ths{0,     1093,   1378,   1769,   2311,   3076,   4169,
                                             5759,  8107,   11635,  17027,  25416,  38709,  60169,
                                             95484, 154743, 256187, 433425, 749597, 1310720};
constexpr Fixed fall_per_tick(int level) {
  return Fixed::ratio(fall_in_65536ths[std::min<std::size_t>(level, fall_in_65536ths.size() - 1)], 65536);
}

/// A match between boards speeds up after two minutes, so that it ends.
constexpr int versus_level(int ticks) { return std::max(ticks / (20 * ticks_per_second) - 4, 1); }

inline constexpr int most_rows_at_once = 10;
inline constexpr int hole_move_percent = 30;
/// Many times what any stack survives.
inline constexpr int most_rows_waiting = 999;
/// The rows to dig that are on the field at a time.
inline constexpr int dig_depth = 10;

}  // namespace ochi::tetromino
