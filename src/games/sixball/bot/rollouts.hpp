#pragma once

#include "games/sixball/bot/forecast.hpp"

namespace ochi::sixball {

/// Settles a close choice by playing on from each candidate, with the same made-up pieces.
class Rollouts {
 public:
  /// The candidates come best first. A round has one rollout for each of those that are close, and each third piece.
  Rollouts(Planner::Brief brief, std::vector<Candidate> candidates, int rounds);

  /// Plays one of so many equal parts. True once all are done.
  bool run(int parts);
  Move best_move() const;

 private:
  using Future = std::array<Piece, 3>;

  int play(std::size_t number) const;

  Planner::Brief brief_;
  std::vector<Candidate> candidates_;
  /// By round and third piece.
  std::vector<Future> futures_;
  /// By future and candidate.
  std::vector<int> scores_;
};

}  // namespace ochi::sixball
