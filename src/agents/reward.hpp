#pragma once

#include <string>
#include <utility>
#include <vector>

#include "match/game.hpp"

namespace ochi::agents {

/// By the name of what is counted: `result`, `score`, `moves`, `attack`, or one of the game's stats.
using RewardWeights = std::vector<std::pair<std::string, double>>;

/// What a seat has earned so far. A step's reward is the change in it.
class Reward {
 public:
  /// Names that the game lacks count nothing.
  Reward(const RewardWeights& weights, const Game& game);
  /// Throws an Error for such a name.
  static void check(const RewardWeights& weights, const Game& game);

  /// `result` is 1 for a win, -1 for a loss, and else zero.
  double earned(const Standing& standing, int result) const {
    double sum = result_weight_ * result;
    for (const Term& term : terms_)
      sum += term.weight * (term.count ? standing.*term.count : standing.stats[term.stat]);
    return sum;
  }
  /// Where nothing else counts.
  std::optional<double> weight_of_score_alone() const {
    const bool is_alone = result_weight_ == 0 && terms_.size() == 1 && terms_[0].count == &Standing::score;
    return is_alone ? std::optional(terms_[0].weight) : std::nullopt;
  }

 private:
  struct Term {
    int Standing::* count;
    int stat;
    double weight;
  };

  double result_weight_ = 0;
  std::vector<Term> terms_;
};

}  // namespace ochi::agents
