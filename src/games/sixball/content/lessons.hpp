#pragma once

#include "match/game.hpp"

namespace ochi::sixball {

std::vector<Lesson> lessons();

}  // namespace ochi::sixball
