#pragma once

#include "match/game.hpp"

namespace ochi::dungeon {

std::vector<Bot> bots();

}  // namespace ochi::dungeon
