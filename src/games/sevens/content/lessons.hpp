#pragma once

#include "match/game.hpp"

namespace ochi::sevens {

std::vector<Lesson> lessons();

}  // namespace ochi::sevens
