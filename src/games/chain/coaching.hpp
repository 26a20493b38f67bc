#pragma once

#include "match/coaching.hpp"

namespace ochi::chain {

const Coaching& coaching();

}  // namespace ochi::chain
