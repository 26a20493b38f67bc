#pragma once

#include <cstdint>
#include <string>

#include "arena/arena.hpp"

// Each returns its exit status, or throws an Error.
namespace ochi::cli {

enum class Output : std::uint8_t { table, json };

int list_games(Output output);
/// An empty file name or `-` is standard input.
int simulate(const Game& game, const std::string& file);
/// Without a game, every game.
int bench(const Game* game, const std::string& file, double seconds, Output output);
/// Zero threads is one on each core.
int hold_arena(const Arena& arena, int threads, Output output);
/// Answers standard input as one of our bots.
int speak(const Protocol& protocol, int think_ms);
int check_replay(const std::string& file, Output output);
int review_replay(const std::string& file, Output output);

}  // namespace ochi::cli
