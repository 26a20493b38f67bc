#pragma once

#include "games/match3/bot/card_sense.hpp"
#include "games/match3/bot/taste.hpp"
#include "games/match3/bot/tuned.hpp"

namespace ochi::match3 {

struct Foresight {
  /// The share of the moves that it notices, in percent.
  int notice;
  /// The times that it plays each move out, with made-up new gems. With none, it looks at the first clear alone.
  int samples;
  /// The further moves that it plays in each.
  int depth;
  /// It misjudges a move by up to so much.
  int blur;
  Weights weights = tuned;
  /// What a gain is worth one move later, in percent.
  int patience = 100;
};

/// Chooses a swap in the modes without turns of a rival, a slice of the samples at a time.
class Planner {
 public:
  Planner(const Scene& scene, const Foresight& foresight, Random& random);

  std::optional<Move> think();
  /// What a swap and the moves after it come to, in one future.
  int sample(Swap first, Random future);

 private:
  struct Candidate {
    Swap swap;
    std::int64_t value = 0;
  };

  CardSense::Cards held() const { return card_sense_ ? card_sense_->held() : CardSense::Cards(); }
  /// Returns what the card adds to the hand's value. Nothing, in a mode without cards.
  int deal_card(const Field& swapped, Swap swap, const Clear& clear, CardSense::Cards& cards);
  /// The value of a move's first clear.
  int glance(Field field, Swap swap, CardSense::Cards cards);

  Field field_;
  Specials specials_;
  Taste taste_;
  std::optional<CardSense> card_sense_;
  Foresight foresight_;
  std::uint64_t futures_;
  std::vector<Candidate> candidates_;
  int samples_done_ = 0;
};

}  // namespace ochi::match3
