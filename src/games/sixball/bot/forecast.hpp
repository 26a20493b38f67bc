#pragma once

#include <vector>

#include "games/sixball/bot/pieces.hpp"
#include "games/sixball/bot/planner.hpp"
#include "search/beam.hpp"

namespace ochi::sixball {

/// A first move, and the best way to go on from it for each third piece, which shows before the second move is made.
struct Candidate {
  Move move = 0;
  int worth = 0;
  ByKind<Planner::State> after_second{};
};

/// Follows the best lines of a search with every piece that may come after those in sight.
class Forecast {
 public:
  Forecast(Planner planner, const BeamSearch<Planner>& search);

  /// Follows so many more lines. True once all are done.
  bool run(int lines);
  /// Best first.
  std::vector<Candidate> candidates() const;

 private:
  ByKind<int> follow(const Planner::State& state) const;
  Candidate candidate(Move move) const;

  Planner planner_;
  std::vector<BeamSearch<Planner>::Line> lines_;
  std::vector<Planner::State> states_;
  std::vector<ByKind<int>> scores_;
};

}  // namespace ochi::sixball
