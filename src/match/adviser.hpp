#pragma once

#include "match/brain.hpp"

namespace ochi {

/// A brain that also says what a move is worth. Its answers depend on the sight alone.
class Adviser : public Brain {
 public:
  /// As `begin`, with no choice but this legal move.
  virtual void begin_with(Sight sight, Move move) = 0;
  /// What the seat can expect from the move that `think` has given, in its game's points: what the move and those that
  /// follow it gain, and the position that they leave. A move that loses the game is worth `worth_of_loss`.
  virtual int worth() const = 0;
};

inline constexpr int worth_of_loss = -100'000'000;
constexpr bool is_hopeless(int worth) { return worth <= worth_of_loss / 2; }

}  // namespace ochi
