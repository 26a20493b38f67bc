#pragma once

#include "match/adviser.hpp"

namespace ochi::match3 {

std::unique_ptr<Adviser> make_adviser();
/// The worth of a line of three or, in a duel, of a point of health.
inline constexpr int points_per_unit = 100;

}  // namespace ochi::match3
