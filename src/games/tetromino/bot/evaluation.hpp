#pragma once

#include "games/tetromino/bot/weights.hpp"
#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

/// What a stack of this height is worth. `incoming` rows of garbage wait for it.
int evaluate(const Field& field, int height, int incoming, const Weights& weights);

}  // namespace ochi::tetromino
