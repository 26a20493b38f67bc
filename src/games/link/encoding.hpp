#pragma once

#include "match/encoding.hpp"

namespace ochi::link {

Encoding encoding();

}  // namespace ochi::link
