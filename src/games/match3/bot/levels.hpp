#pragma once

#include "match/game.hpp"

namespace ochi::match3 {

std::vector<Bot> bots();

}  // namespace ochi::match3
