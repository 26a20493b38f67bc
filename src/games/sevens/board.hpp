#pragma once

#include "games/sevens/play/scene.hpp"
#include "match/game.hpp"

namespace ochi::sevens {

Sitting sitting_of(const BoardSetup& setup);
std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::sevens
