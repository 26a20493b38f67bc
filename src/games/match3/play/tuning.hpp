#pragma once

#include "core/fixed.hpp"
#include "match/input.hpp"

// The numbers of the board's motion. Each mode's are with its referee.
namespace ochi::match3 {

inline constexpr int swap_ticks = 9;
inline constexpr int shuffle_ticks = 50;
inline constexpr int pop_ticks = 13;
/// A clear that sets off special gems takes longer, so that they can be seen.
inline constexpr int blast_ticks = 26;
/// In cells and ticks.
inline constexpr Fixed gravity = Fixed::ratio(1, 60);
inline constexpr Fixed top_speed = Fixed::ratio(2, 5);
/// Between new gems, so that they patter down one after another.
inline constexpr Fixed spawn_gap = Fixed::ratio(1, 4);

inline constexpr int hint_delay_ticks = 8 * ticks_per_second;
inline constexpr int highest_score = 999'999'999;

}  // namespace ochi::match3
