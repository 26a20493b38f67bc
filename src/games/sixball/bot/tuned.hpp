#pragma once

#include "games/sixball/bot/weights.hpp"

namespace ochi::sixball {

/// Builds shapes. `./tune sixball` writes these numbers.
inline constexpr Weights tuned{
    .attack = 100,
    .delay_percent = 94,
    .progress = {{{222, 631, 1328, 2330},
                  {62, 242, 561, 1419},
                  {62, 242, 561, 1419},
                  {11, 120, 235, 1195},
                  {11, 120, 235, 1195}}},
    .filler_percent = {89, 89, 89, 89},
    .stray_percent = {46, 46, 46, 46},
    .second_percent = 23,
    .clash_percent = 15,
    .undermined_percent = 10,
    .pair = 19,
    .open_pair = 15,
    .ball = -17,
    .open_ball = 0,
    .one_colour = 0,
    .crowding = -24,
    .roomy_balls = 52,
    .near_line = -139,
    .buried_percent = 70,
    .threat_percent = 50,
    .finish = 5,
};

}  // namespace ochi::sixball
