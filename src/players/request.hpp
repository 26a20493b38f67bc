#pragma once

#include <string>
#include <vector>

#include "match/game.hpp"

namespace ochi {

/// A match as a command line asks for it. What is empty takes its default.
struct Request {
  std::string game;
  std::string mode;
  /// `A,B`.
  std::string players;
  /// Each `ID=VALUE`, or `ID=A,B` with a value for each player.
  std::vector<std::string> options;
  std::string position;
};

/// Throws an Error that names the bad part.
Setup setup_for(const Request& request, Catalogue catalogue);

/// The mode with its usual players.
Setup usual_setup(const Game& game, const Mode& mode);

inline constexpr int most_think_ms = 60'000;
inline constexpr int most_ticks_per_move = 60 * ticks_per_second;
inline constexpr int max_threads = 256;

/// Throws an Error that begins with `what`.
void check_range(std::string_view what, std::int64_t value, int low, int high);

/// Throws an Error unless the text is a number from 0 to 2^64 - 1.
std::uint64_t parse_seed(std::string_view text);

}  // namespace ochi
