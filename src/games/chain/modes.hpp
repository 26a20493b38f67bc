#pragma once

#include "games/chain/play/terms.hpp"
#include "match/game.hpp"

// The modes, their options, and the terms of play that those come to.
namespace ochi::chain {

std::vector<Mode> modes();
Terms terms_of(const Mode& mode, const Options& options);

}  // namespace ochi::chain
