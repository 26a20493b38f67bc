#pragma once

#include "match/game.hpp"

namespace ochi::chain {

std::vector<Stat> stats();
std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::chain
