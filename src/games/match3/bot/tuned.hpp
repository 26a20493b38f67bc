#pragma once

#include "games/match3/bot/weights.hpp"

namespace ochi::match3 {

/// Those of every level. `./tune match3` writes these numbers.
inline constexpr Weights tuned{
    .points = 100,
    .special = 250,
    .cube = 600,
    .classic_dead_board = 3000,
    .classic_cube = 2500,
    .timed_points = 40,
    .timed_gem = 50,
    .timed_blocker = 40,
    .timed_special = 350,
    .timed_cube = 400,
    .poker_points = 50,
    .poker_special = 1500,
    .poker_cube = 3000,
    .versus_points = 10,
    .versus_blocker = 120,
    .versus_blocker_when_pressed = 160,
    .versus_attack = 100,
    .versus_special = 350,
    .versus_cube = 400,
    .raid_points = 50,
    .raid_gem = 30,
    .raid_blocker = 30,
    .raid_special = 300,
    .raid_cube = 400,
    .raid_weakness = 30,
    .zoo_points = 60,
    .zoo_gem = 30,
    .zoo_wanted = 40,
    .zoo_lacking = 60,
    .zoo_lucky = 20,
};

}  // namespace ochi::match3
