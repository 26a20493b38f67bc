#pragma once

#include "games/sevens/bot/tactics.hpp"

namespace ochi::sevens {

/// The tactician's, and that of cunning players in a search. `./tune sevens` writes these numbers.
inline constexpr Temper tuned{
    .opener = 391,
    .opener_per_wanted = 142,
    .opener_per_freed = -36,
    .opener_in_run = -39,
    .idle = 564,
    .idle_per_freed = -49,
    .idle_at_end = 64,
    .gate = 305,
    .gate_per_freed = -236,
    .mercy = 110,
    .joker = -81,
    .joker_per_wanted = 91,
    .joker_on_opening = 77,
    .joker_per_freed = -35,
    .joker_per_card = -26,
    .spare_joker = -480,
    .pass = -460,
    .pass_per_pass_left = -99,
    .pass_per_wanted = 44,
    .pass_per_card = 85,
    .pass_per_lead = -199,
    .pass_per_rival_pass = -63,
    .pass_when_clear = 17,
    .pass_to_oust = 43,
    .pass_per_opening = -139,
};

}  // namespace ochi::sevens
