#pragma once

#include <vector>

#include "games/sixball/bot/planner.hpp"
#include "search/beam.hpp"

namespace ochi::sixball {

/// Of pieces that differ by more than a turn.
inline constexpr std::size_t piece_kinds = 45;

/// Follows the best lines of a search with every piece that may come after those in sight. That piece shows before the
/// second move is made, so a first move is worth the mean, over those pieces, of the best of its lines.
class Forecast {
 public:
  using Line = BeamSearch<Planner>::Line;

  Forecast(Planner planner, const BeamSearch<Planner>& search);

  /// Follows so many more lines. True once all are done.
  bool run(int lines);
  Line best() const;

 private:
  using Scores = std::array<int, piece_kinds>;

  Scores follow(const Planner::State& state) const;

  Planner planner_;
  std::vector<Line> lines_;
  std::vector<Planner::State> states_;
  std::vector<Scores> scores_;
};

}  // namespace ochi::sixball
