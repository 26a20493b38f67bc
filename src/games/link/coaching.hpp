#pragma once

#include "match/coaching.hpp"

namespace ochi::link {

const Coaching& coaching();

}  // namespace ochi::link
