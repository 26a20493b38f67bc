#pragma once

#include "match/game.hpp"

namespace ochi::chain {

std::vector<Bot> bots();

}  // namespace ochi::chain
