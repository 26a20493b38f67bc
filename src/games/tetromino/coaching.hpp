#pragma once

#include "match/coaching.hpp"

namespace ochi::tetromino {

const Coaching& coaching();

}  // namespace ochi::tetromino
