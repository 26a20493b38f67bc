#pragma once

#include "stage/look.hpp"

namespace ochi {

/// The look of every game of catalogue.def.
Looks looks();

}  // namespace ochi
