#pragma once

#include "match/game.hpp"

namespace ochi::match3 {

std::vector<Lesson> lessons();

}  // namespace ochi::match3
