#pragma once

#include "coach/scout.hpp"
#include "match/coaching.hpp"

namespace ochi {

/// What the coach makes of a decision. Figures are in the yardstick's units.
struct Verdict {
  Yardstick yardstick;
  Move best = 0;
  /// What the seat could expect after its move. Nothing where the game was lost.
  std::optional<double> value;
  /// Against the best move, and never negative.
  double loss = 0;

  bool is_mistake() const { return loss >= yardstick.least_loss; }
};

/// Weighs one decision against the adviser's own choice, a slice of work at a time.
class Judge {
 public:
  /// The game must have a coach, and the decision must outlive the judge.
  Judge(const Game& game, const Decision& decision);

  /// True once it is done.
  bool work();
  /// Nothing for a decision that cannot be weighed.
  std::optional<Verdict> verdict() const { return is_weighed_ ? std::optional(verdict_) : std::nullopt; }

 private:
  enum class Step : std::uint8_t { finding_best, weighing_played, appealing, done };

  void take_best(Move best);
  void take_played_worth(int worth);

  const Game& game_;
  const Decision& decision_;
  Step step_ = Step::done;
  std::unique_ptr<Adviser> adviser_;
  std::unique_ptr<Brain> champion_;
  int best_worth_ = 0;
  bool is_weighed_ = false;
  Verdict verdict_;
};

}  // namespace ochi
