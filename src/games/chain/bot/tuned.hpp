#pragma once

#include "games/chain/bot/weights.hpp"

namespace ochi::chain {

/// `./tune chain` writes these numbers.
inline constexpr Weights tuned{
    .link = 600,
    .root_score = 400,
    .keys = {-290, -580},
    .trigger_column = {0, 0, 0, 0, 0, 0},
    .trigger_row = 200,
    .trigger_room = 105,
    .trigger_slope = 50,
    .spare_blob = 0,
    .spare_joint = 70,
    .spare_three = 0,
    .level_joint = 100,
    .upright_joint = 100,
    .three = 0,
    .nuisance = -200,
    .profile = {60, 0, -60, -60, 0, 60},
    .off_profile = -105,
    .pit = -65,
    .spike = -95,
    .peril = -30,
    .walled_off = -200,
    .hidden = 0,
    .waste = -200,
    .enough = 200,
    .delay = -10,
    .bearable = 6,
    .growth = 50,
    .jab = 1000,
};

}  // namespace ochi::chain
