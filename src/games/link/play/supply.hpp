#pragma once

#include "games/link/play/physics.hpp"

namespace ochi::link {

/// Drops new toys down the chute. Two bowls of one seed get the same kinds in the same order.
class Supply {
 public:
  explicit Supply(std::uint64_t seed) : kinds_(seed, 0), places_(seed, 1) {}

  /// Once a beat.
  void pour(Heap& heap, Physics& physics);
  /// Pours until the bowl is full and at rest.
  void fill(Heap& heap, Physics& physics);

  void hash_into(Hasher& hasher) const { hasher.add(kinds_, places_); }

 private:
  Random kinds_;
  Random places_;
};

}  // namespace ochi::link
