#pragma once

#include "match/coaching.hpp"

namespace ochi::sixball {

const Coaching& coaching();

}  // namespace ochi::sixball
