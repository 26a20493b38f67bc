#pragma once

#include "games/sixball/bot/evaluation.hpp"
#include "match/brain.hpp"

namespace ochi::sixball {

/// From the attacks that wait, those that a rival has ready, and the room that the rival has left.
Pressure pressure_on(const Sight& sight, const Weights& weights);

/// Whether a rival has the same balls in the same cells.
bool has_twin(const Sight& sight);

}  // namespace ochi::sixball
