#pragma once

#include "ochi/commands.hpp"
#include "ochi/statistics.hpp"

namespace ochi::cli {

struct GameResult {
  Standing standing;
  bool won = false;
  bool forfeited = false;
  /// Milliseconds, for so many decisions.
  Sample thinking{};
};

struct PlayerResults {
  std::string name;
  const Game* game;
  std::vector<GameResult> games;
};

void print_arena_report(std::span<const PlayerResults> players, std::string_view mode, Output output);

}  // namespace ochi::cli
