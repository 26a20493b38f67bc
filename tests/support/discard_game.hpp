#pragma once

#include "match/game.hpp"

namespace ochi {

/// All that six-ball is not: turns, one table for up to six seats, commands, and hidden hands.
/// Each seat in turn discards one of its three cards, and scores the card times the number of the round.
const Game& discard_game();

}  // namespace ochi
