#pragma once

#include "games/tetromino/play/scene.hpp"
#include "match/game.hpp"

namespace ochi::tetromino {

Standing standing_of(const Scene& scene);
Position starting_position(const SeatSetup& seat);
std::vector<Stat> stats();
std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::tetromino
