#pragma once

#include <cstdint>
#include <string>

#include "players/request.hpp"

// Each returns its exit status, or throws an Error.
namespace ochi::cli {

enum class Output : std::uint8_t { table, json };

struct ArenaRequest {
  Request match;
  int games = 100;
  std::uint64_t seed = 1;
  int pieces = 0;
  int think_ms = 0;
  int ticks_per_move = 0;
  /// Zero for one on each core.
  int threads = 0;
  std::string save_folder;
};

int list_games(Output output);
/// An empty file name or `-` is standard input.
int simulate(const Game& game, const std::string& file);
/// Without a game, every game.
int bench(const Game* game, const std::string& file, double seconds, Output output);
int arena(const Setup& setup, const ArenaRequest& request, Output output);
/// Answers standard input as one of our bots.
int speak(const Protocol& protocol, int think_ms);
int check_replay(const std::string& file, Output output);
int review_replay(const std::string& file, Output output);

}  // namespace ochi::cli
