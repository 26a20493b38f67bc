#pragma once

#include "games/match3/referees/quest.hpp"

namespace ochi::match3 {

/// Between fights it buys the cheapest thing that it lacks, and takes the easiest fight.
int campaign_choice(const Quest& quest, Random& random);

}  // namespace ochi::match3
