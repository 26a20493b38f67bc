#pragma once

#include "match/game.hpp"

namespace ochi {

/// Every game of catalogue.def.
Catalogue catalogue();

}  // namespace ochi
