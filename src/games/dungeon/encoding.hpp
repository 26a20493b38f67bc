#pragma once

#include "match/encoding.hpp"

namespace ochi::dungeon {

Encoding encoding();

}  // namespace ochi::dungeon
