#pragma once

#include "games/tetromino/bot/weights.hpp"
#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

/// The square of the rows above the safe ones.
constexpr int peril_of(int rows) {
  constexpr int safe_rows = 9;
  const int excess = std::clamp(rows - safe_rows, 0, shown_rows);
  return excess * excess;
}

/// What a stack of this height is worth. `incoming` rows of garbage wait for it.
int evaluate(const Field& field, int height, int incoming, const Weights& weights);

}  // namespace ochi::tetromino
