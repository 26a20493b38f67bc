#pragma once

#include "games/tetromino/bot/weights.hpp"

namespace ochi::tetromino {

/// Builds for T-spins and fours. `./tune tetromino` writes these numbers.
inline constexpr Weights tuned{
    .attack = 200,
    .burst = 8,
    .delay_percent = 95,
    .plain_clear = {-196, -363, -385, -105},
    .wasted_t = -182,
    .back_to_back = 148,
    .combo = 43,
    .spare_t = 78,
    .spare_i = 27,
    .overhung = -97,
    .hole = -79,
    .hole_row = -148,
    .lid = -5,
    .top_lid = -18,
    .edge = -35,
    .step = -7,
    .step_squared = -4,
    .well_row = 88,
    .well_column = {-56, -14, 75, -10, 26},
    .slot = {110, 294, 583},
    .height = -27,
    .peril = -14,
    .garbage = -82,
    .threat_percent = 60,
    .finish = 8,
};

}  // namespace ochi::tetromino
