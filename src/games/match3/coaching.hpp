#pragma once

#include "match/coaching.hpp"

namespace ochi::match3 {

const Coaching& coaching();

}  // namespace ochi::match3
