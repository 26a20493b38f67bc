#pragma once

#include "games/link/rules/heap.hpp"

// The fox clears the middle and the penguin the floor. The frog and the chick change toys, and the owl reaches far.
namespace ochi::link {

inline constexpr Disc firework{{0, 90}, 235};
inline constexpr int tide_line = 150;

/// The toys of its own kind that a character needs for its skill.
constexpr int skill_cost(Kind character) { return std::array{13, 14, 17, 15, 15}[static_cast<int>(character)]; }

/// The toys that it clears or changes.
Slots skill_targets(const Heap& heap, Kind character);

}  // namespace ochi::link
