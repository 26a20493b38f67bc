#pragma once

#include "match/game.hpp"

namespace ochi::sevens {

std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::sevens
