#pragma once

#include <span>
#include <vector>

#include "games/chain/rules/pair.hpp"

namespace ochi::chain {

struct Solutions {
  int count = 0;
  /// One that takes the fewest pairs.
  std::vector<Placement> shortest;
};

/// Tries every way to make a chain of `goal` links or more with the pairs, in their order. The first starts at `from`.
Solutions solve(const Field& field, std::span<const Pair> pairs, int goal, Pose from = {});

}  // namespace ochi::chain
