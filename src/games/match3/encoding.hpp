#pragma once

#include "match/encoding.hpp"

namespace ochi::match3 {

Encoding encoding();

}  // namespace ochi::match3
