#pragma once

#include <cstdint>
#include <vector>

#include "match/adviser.hpp"

namespace ochi {

/// Tries each move on the same made-up futures, so that luck does not rank them. A move is worth its mean.
class AveragingAdviser : public Adviser {
 public:
  void begin(Sight sight) final;
  void begin_with(Sight sight, Move move) final;
  std::optional<Move> think() final;
  int worth() const final { return worth_; }

 protected:
  struct Effort {
    int futures = 1;
    int trials_per_slice = 1;
    /// What a lost future counts as, beside others that are not lost.
    int worth_of_lost_future = 0;
  };

  virtual Effort prepare(const Seen& seen) = 0;
  /// Those that are worth trying. Of equal ones, the first is advised.
  virtual std::vector<Move> candidates(const Seen& seen) const { return seen.legal_moves(); }
  /// It is called for each future in turn, from 0. `worth_of_loss` where the game is lost in it.
  virtual int trial(Move move, int future) = 0;

 private:
  struct Candidate {
    Move move;
    std::int64_t sum = 0;
    int losses = 0;
  };

  void start(const std::vector<Move>& moves);

  Effort effort_;
  std::vector<Candidate> candidates_;
  int trials_done_ = 0;
  int worth_ = 0;
};

}  // namespace ochi
