#pragma once

#include <memory>
#include <optional>

#include "match/match.hpp"

namespace ochi {

/// Plays a seat for a brain, with the same inputs as a person and at a set pace.
class Driver {
 public:
  Driver(std::unique_ptr<Brain> brain, Pace pace) : brain_(std::move(brain)), pace_(pace) {}

  /// It begins its moves so many ticks apart, and catches up after any that takes longer.
  void limit_speed(int ticks_per_move) { ticks_per_move_ = ticks_per_move; }
  /// From now on it thinks only in one of so many ticks, and the seats after it in the others.
  void think_in_turns(int seats) { seats_in_turn_ = seats; }

  /// Adds the seat's inputs for the coming tick.
  void act(const Match& match, int seat, Inputs& inputs);

  /// Measured for reports only: it never affects play.
  double seconds_thinking() const { return seconds_thinking_; }
  int decisions() const { return decisions_; }
  /// Before this decision. One that the clock took away, with no press, does not count against its speed.
  int moves_made() const { return moves_made_; }

 private:
  void think_again();

  std::unique_ptr<Brain> brain_;
  Pace pace_;
  std::optional<int> decision_;
  std::optional<Move> move_;
  bool is_in_play_ = false;
  bool is_thinking_ = false;
  int ticks_to_wait_ = 0;
  int ticks_per_move_ = 0;
  int seats_in_turn_ = 1;
  bool has_acted_ = false;
  int moves_made_ = 0;
  int ticks_in_play_ = 0;
  double seconds_thinking_ = 0;
  int decisions_ = 0;
};

}  // namespace ochi
