#pragma once

#include "match/game.hpp"

namespace ochi::match3 {

std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::match3
