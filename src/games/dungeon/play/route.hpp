#pragma once

#include "games/dungeon/rules/run.hpp"

namespace ochi::dungeon {

/// The first step of a shortest way to `goal` through empty cells, by cells that are not under attack where it can be.
std::optional<Direction> first_step(const Run& run, Cell goal);

/// The one of the four that is nearest to this way, with y upward.
constexpr Direction heading_of(int right, int up) {
  if (std::max(right, -right) >= std::max(up, -up)) return right > 0 ? Direction::right : Direction::left;
  return up > 0 ? Direction::up : Direction::down;
}

}  // namespace ochi::dungeon
