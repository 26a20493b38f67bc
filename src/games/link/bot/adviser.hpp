#pragma once

#include "match/adviser.hpp"

namespace ochi::link {

/// Its points are those of the score.
std::unique_ptr<Adviser> make_adviser();

}  // namespace ochi::link
