#pragma once

#include "match/adviser.hpp"

namespace ochi::dungeon {

std::unique_ptr<Adviser> make_adviser();
/// The worth of a point of health.
inline constexpr int points_per_unit = 45;

}  // namespace ochi::dungeon
