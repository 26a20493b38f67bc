#pragma once

#include "match/game.hpp"

namespace ochi::tetromino {

std::vector<Stat> stats();
std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::tetromino
