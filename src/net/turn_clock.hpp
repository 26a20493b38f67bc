#pragma once

#include <optional>

#include "match/match.hpp"
#include "net/limits.hpp"

namespace ochi::net {

/// How long one seat at a shared board may still take over its move.
class TurnClock {
 public:
  /// Nothing while the seat has no move to make. It counts from the first call that finds that move due.
  std::optional<int> ticks_left(const Match& match, int seat) {
    const bool can_stall = match.mode().shares_board && match.in_play(seat);
    const std::optional<int> decision = can_stall ? match.seen(0, seat)->decision() : std::nullopt;
    if (std::exchange(decision_, decision) != decision) since_ = match.tick();
    return decision ? std::optional(since_ + turn_ticks - match.tick()) : std::nullopt;
  }

 private:
  std::optional<int> decision_;
  int since_ = 0;
};

}  // namespace ochi::net
