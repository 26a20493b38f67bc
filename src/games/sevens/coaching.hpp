#pragma once

#include "match/coaching.hpp"

namespace ochi::sevens {

const Coaching& coaching();

}  // namespace ochi::sevens
