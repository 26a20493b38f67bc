#pragma once

#include "match/adviser.hpp"
#include "match/match.hpp"

namespace ochi {

/// The best move for one seat's decision, from when it is asked for until that decision ends.
class Hint {
 public:
  enum class Answer : std::uint8_t { none, move, all_moves_lose };

  /// The seat's game must have a coach.
  Hint(const Match& match, int seat) : match_(match), seat_(seat) {}

  /// For the decision at hand, or else the next. False where the mode has no hint left.
  bool ask();
  /// A slice of work, in each frame. Each request gets one answer.
  Answer work();

  int seat() const { return seat_; }
  bool is_asked() const { return is_asked_; }
  std::optional<Move> move() const { return move_; }

 private:
  /// A decision's number alone comes again after an undo, and in the next round.
  struct Occasion {
    int round;
    int undo_count;
    int decision;

    friend bool operator==(Occasion, Occasion) = default;
  };

  const Match& match_;
  int seat_;
  std::unique_ptr<Adviser> adviser_;
  bool is_asked_ = false;
  bool is_answered_ = false;
  std::optional<Occasion> occasion_;
  std::optional<Move> move_;
};

}  // namespace ochi
