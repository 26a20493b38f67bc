#pragma once

#include "match/cursor_keys.hpp"

// All in ticks.
namespace ochi::sevens::tuning {

/// The sevens go down one by one, once the cards are dealt.
inline constexpr int first_seven = 75;
inline constexpr int between_sevens = 9;
inline constexpr int dealing = 125;

// The pause after a move, in which it is shown.
inline constexpr int after_card = 14;
inline constexpr int after_pass = 24;
inline constexpr int after_joker = 85;
inline constexpr int after_going_out = 80;

/// The standings between two deals. A person can go on sooner.
inline constexpr int standings = 270;
inline constexpr int shortest_standings = 45;
inline constexpr int last_standings = 60;

inline constexpr CursorKeys::Timing cursor{16, 6};

}  // namespace ochi::sevens::tuning
