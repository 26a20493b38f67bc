#pragma once

#include "games/link/rules/heap.hpp"

namespace ochi::link {

inline constexpr int shortest_chain = 3;

struct Reach {
  /// From skin to skin. Between small toys, 60 is 3.2 radii from centre to centre.
  int gap = 60;
  bool passes_others = false;
};
inline constexpr Reach far_reach{190, true};

/// Which toys of a heap can follow which.
class Links {
 public:
  Links(const Heap& heap, Reach reach);

  /// Those that can go on a chain that is not empty.
  Slots after(const Chain& chain) const { return neighbours_[last_of(chain)] & ~slots_of(chain); }
  /// Those that can go on it now or later.
  Slots beyond(const Chain& chain) const { return spread(last_of(chain), slots_of(chain)); }
  bool has_chain() const;

  /// The way on from a chain that is worth the most. The search has a budget, which only a crowd of one kind uses up.
  Chain best_from(const Chain& start) const;
  /// Of those that are long enough to clear. Empty where there is none.
  Chain best() const;

 private:
  class Search;

  Slots spread(int from, Slots taken) const;

  std::array<Slots, slot_count> neighbours_{};
  Slots big_;
};

}  // namespace ochi::link
