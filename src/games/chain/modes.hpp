#pragma once

#include "games/chain/play/terms.hpp"
#include "match/game.hpp"

// The modes, their options, and the terms of play that those come to.
namespace ochi::chain {

std::vector<Mode> modes();
/// Where the seat starts: its own position, or its puzzle's.
std::string_view position_text(const Mode& mode, const SeatSetup& seat);
Terms terms_of(const Mode& mode, const Options& options, const Position& start);

}  // namespace ochi::chain
