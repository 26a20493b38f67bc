#pragma once

#include "match/game.hpp"

namespace ochi::link {

std::vector<Lesson> lessons();

}  // namespace ochi::link
