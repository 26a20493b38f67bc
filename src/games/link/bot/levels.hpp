#pragma once

#include "match/game.hpp"

namespace ochi::link {

std::vector<Bot> bots();

}  // namespace ochi::link
