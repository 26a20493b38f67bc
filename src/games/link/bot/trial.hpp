#pragma once

#include "games/link/board.hpp"

// A bowl outside any match, for checks and benchmarks.
namespace ochi::link {

/// A solo round of a CPU.
struct Trial {
  std::uint64_t seed = 0;
  Bot bot;
  Kind character = Kind::fox;
};

/// What was seen in every tick of one.
struct Findings {
  Standing standing;
  /// The first rule that was broken, or null.
  const char* fault = nullptr;
  int deepest_overlap = 0;
  int most_ticks_without_chain = 0;
  /// For its last heap, left alone.
  int ticks_to_rest = 0;
};

Standing play_trial(const Trial& trial);
Findings inspect_trial(const Trial& trial);

/// Lets a heap fall, with no new toys. Returns the ticks that it took to come to rest, and at most a minute's.
int settle(Heap& heap);

}  // namespace ochi::link
