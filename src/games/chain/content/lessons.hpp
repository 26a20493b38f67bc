#pragma once

#include "match/game.hpp"

namespace ochi::chain {

std::vector<Lesson> lessons();

}  // namespace ochi::chain
