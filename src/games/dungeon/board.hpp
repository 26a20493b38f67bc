#pragma once

#include "match/game.hpp"

namespace ochi::dungeon {

std::vector<const Option*> options();
std::vector<Stat> stats();
std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::dungeon
