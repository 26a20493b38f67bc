#pragma once

#include "games/sixball/bot/weights.hpp"

namespace ochi::sixball {

/// Builds shapes. `./tune sixball` writes these numbers.
inline constexpr Weights tuned{
    .attack = 100,
    .delay_percent = 91,
    .progress =
        {{{316, 793, 1471, 2414}, {77, 169, 772, 1287}, {88, 262, 561, 1255}, {-8, 98, 290, 987}, {5, 85, 315, 1022}}},
    .filler_percent = {90, 94, 89, 77},
    .stray_percent = {56, 17, 36, 61},
    .second_percent = 1,
    .clash_percent = 21,
    .undermined_percent = 26,
    .pair = 9,
    .open_pair = 14,
    .ball = -15,
    .open_ball = 9,
    .one_colour = 25,
    .crowding = -30,
    .roomy_balls = 85,
    .near_line = -60,
    .buried_percent = 93,
    .threat_percent = 75,
    .finish = 10,
};

}  // namespace ochi::sixball
