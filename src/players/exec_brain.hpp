#pragma once

#include "match/game.hpp"

namespace ochi {

/// Asks a program for each move, as docs/bots.md describes. Its `think` throws an Error where the program hangs, dies
/// or cheats.
std::unique_ptr<Brain> make_exec_brain(const Game& game, std::unique_ptr<Program> program);

}  // namespace ochi
