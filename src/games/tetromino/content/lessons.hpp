#pragma once

#include "match/game.hpp"

namespace ochi::tetromino {

std::vector<Lesson> lessons();

}  // namespace ochi::tetromino
