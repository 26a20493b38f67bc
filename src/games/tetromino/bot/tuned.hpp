#pragma once

#include "games/tetromino/bot/weights.hpp"

namespace ochi::tetromino {

/// Builds for T-spins and fours. `./tune tetromino` writes these numbers.
inline constexpr Weights tuned{
    .attack = 200,
    .burst = 0,
    .delay_percent = 97,
    .plain_clear = {-200, -300, -400, -100},
    .wasted_t = -150,
    .back_to_back = 150,
    .combo = 20,
    .spare_t = 50,
    .spare_i = 20,
    .overhung = -120,
    .hole = -150,
    .hole_row = -200,
    .lid = -20,
    .top_lid = -20,
    .edge = -30,
    .step = -20,
    .step_squared = -5,
    .well_row = 60,
    .well_column = {0, -40, 30, 40, 20},
    .slot = {80, 200, 500},
    .height = -20,
    .peril = -12,
    .garbage = -60,
    .threat_percent = 50,
    .finish = 5,
};

}  // namespace ochi::tetromino
