#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "match/seen.hpp"

namespace ochi {

/// All that a seat can see when it decides.
struct Sight {
  int seat = 0;
  std::shared_ptr<const Seen> own;
  /// The other seats' boards, as an onlooker sees them. Empty at a shared table.
  std::vector<std::shared_ptr<const Seen>> rivals;
};

// In place of a move, a brain may give one tap of a button, or of none. It is then asked again.
constexpr Move press_move(std::optional<int> action) { return -2 - action.value_or(-1); }
constexpr bool is_press(Move move) { return move < 0; }
constexpr std::optional<int> action_pressed(Move move) { return move == -1 ? std::nullopt : std::optional(-2 - move); }

/// Chooses moves, a slice of work at a time, so that it needs no thread and never holds up a frame.
class Brain {
 public:
  virtual ~Brain() = default;

  /// Drops any thought in progress.
  virtual void begin(Sight sight) = 0;
  /// One tick's work. Gives the move once it is chosen.
  virtual std::optional<Move> think() = 0;
  /// The round is over for its seat.
  virtual void rest() {}
};

/// How fast a bot's hands are.
struct Pace {
  /// From a decision's start to the first press, at the least.
  int reaction_ticks = 0;
  int ticks_per_press = 1;
};

}  // namespace ochi
