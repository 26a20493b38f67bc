#pragma once

#include <memory>
#include <optional>
#include <span>

#include "match/board.hpp"

namespace ochi {

/// What is asked of a board after every tick.
struct Glance {
  int score;
  Standing::State state;
};

/// Many boards of one solo mode, for agents that tap buttons. Each call takes a run of them, so that a game's own
/// version makes no call for each. Threads may work on different boards at once.
class SoloBoards {
 public:
  virtual ~SoloBoards() = default;

  virtual void start(int index, std::uint64_t seed) = 0;
  /// One tick of each, with a tap of the button.
  virtual void tap(std::span<const int> indices, std::optional<int> button) = 0;
  /// One board for each glance, from `first`. Their observations follow each other.
  virtual void observe(int first, std::span<Glance> glances, float* observations) const = 0;
  virtual Standing standing(int index) const = 0;
};

}  // namespace ochi
