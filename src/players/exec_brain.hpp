#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "match/game.hpp"

namespace ochi {

inline constexpr std::chrono::milliseconds exec_time_limit{10'000};

/// Asks a program for each move, as docs/bots.md describes. Its `think` throws an Error where the program hangs, dies
/// or cheats. With `blocks`, the match waits for each answer; without, the match goes on while the program thinks.
std::unique_ptr<Brain> make_exec_brain(const Game& game, const std::string& command, bool blocks,
                                       std::chrono::milliseconds time_limit = exec_time_limit);

}  // namespace ochi
