#pragma once

#include "games/dungeon/bot/weights.hpp"

namespace ochi::dungeon {

/// Those of every level. `./tune dungeon` writes these numbers.
inline constexpr Weights tuned{
    .health = 45,
    .low_health = 3,
    .kill = 70,
    .foe_health = -9,
    .boss_health = -30,
    .boss_beaten = 600,
    .potion = 70,
    .leftover = -200,
    .lesson = 2000,
    .charge = 12,
    .multiplier = 50,
    .key = 500,
    .relic = 2000,
    .door = 4000,
    .step_to_goal = -25,
    .step_to_foe = -6,
    .crowding = -4,
    .comfortable = 26,
};

}  // namespace ochi::dungeon
