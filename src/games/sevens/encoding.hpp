#pragma once

#include "match/encoding.hpp"

namespace ochi::sevens {

Encoding encoding();

}  // namespace ochi::sevens
