#pragma once

#include "match/game.hpp"

namespace ochi::dungeon {

std::vector<Lesson> lessons();

}  // namespace ochi::dungeon
