#pragma once

#include "match/adviser.hpp"

namespace ochi::sevens {

std::unique_ptr<Adviser> make_adviser();
/// The worth of a point, which each rival that finishes behind brings.
inline constexpr int points_per_unit = 1000;

}  // namespace ochi::sevens
