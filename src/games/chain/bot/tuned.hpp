#pragma once

#include "games/chain/bot/weights.hpp"

namespace ochi::chain {

/// `./tune chain` writes these numbers.
inline constexpr Weights tuned{
    .link = 639,
    .root_score = 491,
    .keys = {-374, -229},
    .trigger_column = {-79, -114, 57, -43, 62, -22},
    .trigger_row = 316,
    .trigger_room = 101,
    .trigger_slope = 33,
    .spare_blob = -47,
    .spare_joint = 132,
    .spare_three = -148,
    .level_joint = 91,
    .upright_joint = 96,
    .three = 54,
    .nuisance = -200,
    .profile = {189, 7, -129, -52, 17, 9},
    .off_profile = -175,
    .pit = -106,
    .spike = -109,
    .peril = -43,
    .walled_off = -250,
    .hidden = 20,
    .waste = -178,
    .enough = 283,
    .delay = -8,
    .bearable = 6,
    .growth = 60,
    .jab = 1000,
};

}  // namespace ochi::chain
