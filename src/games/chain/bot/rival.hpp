#pragma once

#include "games/chain/bot/planner.hpp"
#include "match/brain.hpp"

namespace ochi::chain {

/// What to fire, given the nuisance on its way and the rival's field. `ambition` is that for when nothing presses.
/// One that names no score, but only links, is not lowered to catch the rival out.
Aim aim_against(const Sight& sight, Outcome ambition, const Weights& weights);

}  // namespace ochi::chain
