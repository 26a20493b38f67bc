#pragma once

#include "match/coaching.hpp"

namespace ochi::dungeon {

const Coaching& coaching();

}  // namespace ochi::dungeon
