#pragma once

#include <span>

#include "games/tetromino/bot/lanes.hpp"
#include "games/tetromino/bot/weights.hpp"
#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

/// The square of the rows above the safe ones.
constexpr int peril_of(int rows) {
  constexpr int safe_rows = 9;
  const int excess = std::clamp(rows - safe_rows, 0, shown_rows);
  return excess * excess;
}

struct Heap {
  const Field* field = nullptr;
  int height = 0;
  /// Rows of garbage that wait for it.
  int incoming = 0;
};

/// What each is worth. It takes up to `lane_count` in the time of one.
std::array<int, lane_count> evaluate(std::span<const Heap> heaps, const Weights& weights);

}  // namespace ochi::tetromino
