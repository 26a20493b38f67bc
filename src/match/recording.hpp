#pragma once

#include "match/replay.hpp"

namespace ochi {

/// A match, with the inputs that it has played and any that are known of its future.
class Recording {
 public:
  Recording(Setup setup, Catalogue catalogue);

  /// In place of the seat's inputs in the ticks after `after` up to `through`, none of which has been played.
  void set_inputs(int seat, int after, int through, std::span<const TimedInput> inputs);
  /// After any others of that tick, which no later input may precede.
  void add_input(int seat, const TimedInput& input) { replay_.inputs[seat].push_back(input); }
  /// Goes on from `state`, which `past` comes to at some tick.
  void resume(const Replay& past, const Match::Snapshot& state);
  void advance();
  /// Plays the next tick of another match of the same setup, with the inputs that are known so far.
  void advance(Match& other);

  const Match& match() const { return match_; }
  std::span<const TimedInput> inputs(int seat) const { return replay_.inputs[seat]; }
  /// Of the match so far.
  Replay replay() const;

 private:
  Match match_;
  Replay replay_;
  std::vector<Inputs> scratch_;
};

}  // namespace ochi
