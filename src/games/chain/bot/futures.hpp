#pragma once

#include <vector>

#include "games/chain/bot/planner.hpp"
#include "search/beam.hpp"

namespace ochi::chain {

/// Searches of one position, each with other made-up pairs after those in sight.
class Futures {
 public:
  using Line = BeamSearch<Planner>::Line;

  /// `brief` has the pairs in sight, which are cut or made up to `depth`.
  Futures(const Field& field, Planner::Brief brief, std::span<const Blob> palette, int count, int depth, int width);

  /// Expands about so many more states in each. True once all are complete.
  bool run(int states);

  /// The way to a chain that meets the aim, if the pairs in sight have one.
  std::optional<Line> firing() const;
  /// The move whose lines fire the most, in the mean of all futures.
  Line most_fruitful() const;
  /// The move that leads to the best field in the first future.
  Line best_built() const { return searches_.front().lines().front(); }

 private:
  std::vector<BeamSearch<Planner>> searches_;
};

}  // namespace ochi::chain
