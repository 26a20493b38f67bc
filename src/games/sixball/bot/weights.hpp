#pragma once

#include "games/sixball/bot/evaluation.hpp"

namespace ochi::sixball {

/// Puts like colours together and keeps the well low. It makes a shape only by luck.
inline constexpr Weights gatherer{.pair = 30, .open_pair = 40, .ball = -90, .near_line = -300};

/// Builds shapes. Found by an evolution strategy, for attack a piece with and without incoming attacks.
inline constexpr Weights builder{.attack = 100,
                                 .progress = {{{222, 631, 1328, 2330}, {62, 242, 561, 1419}, {11, 120, 235, 1195}}},
                                 .filler_percent = 89,
                                 .stray_percent = 46,
                                 .second_percent = 23,
                                 .pair = 19,
                                 .open_pair = 15,
                                 .ball = -17,
                                 .crowding = -24,
                                 .roomy_balls = 52,
                                 .near_line = -139};

}  // namespace ochi::sixball
