#pragma once

#include "match/adviser.hpp"

namespace ochi::dungeon {

/// Its points are gems.
std::unique_ptr<Adviser> make_adviser();
inline constexpr int cost_of_death = 5000;

}  // namespace ochi::dungeon
