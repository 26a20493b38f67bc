#pragma once

#include "match/adviser.hpp"

namespace ochi::sevens {

std::unique_ptr<Adviser> make_adviser();
/// The worth of finishing one place higher.
inline constexpr int points_per_unit = 1000;

}  // namespace ochi::sevens
