#pragma once

#include "games/link/play/scene.hpp"

namespace ochi::link {

/// What a game starts from.
struct Position {
  /// Where it is empty, a heap is poured.
  Heap heap{};
  Earnings earned{};
};

/// With what has been cleared gone, and its bombs in place.
inline Position position_of(const Scene& scene) {
  Position position{{}, scene.earned};
  int slot = 0;
  for (const Toy& toy : scene.heap) {
    const Toy left = toy.fuse > 0 ? toy.remains() : toy;
    if (left.exists()) position.heap[slot++] = {left.kind, left.is_big, left.place};
  }
  return position;
}

}  // namespace ochi::link
