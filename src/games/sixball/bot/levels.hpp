#pragma once

#include "match/game.hpp"

namespace ochi::sixball {

std::vector<Bot> bots();

}  // namespace ochi::sixball
