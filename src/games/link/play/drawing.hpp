#pragma once

#include "games/link/play/scene.hpp"
#include "match/cursor_keys.hpp"

// Which toys the pointer and the keys mean.
namespace ochi::link {

/// The toy or bomb under a finger that comes down, which may miss by a little. Or `no_slot`.
int toy_at(const Heap& heap, Point point);

/// The toys that the pointer crosses, in order.
Chain toys_crossed(const Heap& heap, Point from, Point to);

/// Where the cursor goes when no chain is being drawn, or `no_slot`.
int toy_towards(const Heap& heap, int from, Direction direction);

/// While a chain is being drawn: for each direction, the toy that it links or goes back to, or `no_slot`.
std::array<int, direction_count> key_steps(const Scene& scene);

}  // namespace ochi::link
