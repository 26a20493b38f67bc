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
  /// The decision must outlive it.
  Judge(const Coaching& coaching, const Decision& decision);

  /// True once it is done.
  bool work();
  /// Nothing for a decision that cannot be weighed.
  const std::optional<Verdict>& verdict() const { return verdict_; }

 private:
  void conclude(const Yardstick& yardstick, Move best, int played_worth);

  const Decision& decision_;
  std::optional<Yardstick> yardstick_;
  /// Null while there is nothing to do.
  std::unique_ptr<Adviser> adviser_;
  std::optional<Move> best_;
  int best_worth_ = 0;
  std::optional<Verdict> verdict_;
};

}  // namespace ochi
