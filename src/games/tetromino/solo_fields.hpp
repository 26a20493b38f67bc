#pragma once

#include "match/game.hpp"
#include "match/solo_boards.hpp"

namespace ochi::tetromino {

/// For a setup that `make_board` takes.
std::unique_ptr<SoloBoards> make_solo_boards(const BoardSetup& setup, int count);

}  // namespace ochi::tetromino
