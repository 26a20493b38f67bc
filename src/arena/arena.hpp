#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/statistics.hpp"
#include "players/request.hpp"

namespace ochi {

struct ArenaRequest {
  Request match;
  int games = 100;
  std::uint64_t seed = 1;
  // Zero leaves each of these out.
  int pieces = 0;
  int think_ms = 0;
  int ticks_per_move = 0;
  std::string save_folder;
};

struct PlayerResult {
  Standing standing;
  bool won = false;
  bool forfeited = false;
  /// Milliseconds, for so many decisions.
  Sample thinking{};
};

struct GameResult {
  /// In the order in which the request lists them.
  std::vector<PlayerResult> players;
  /// A line for each forfeit, and for a replay that could not be saved. Any makes the tournament a failure.
  std::string troubles;
  /// Where replays are saved.
  std::string replay;
};

/// A tournament between bots. Each game depends only on the request and its number, so it can be played anywhere.
class Arena {
 public:
  /// Throws an Error that names the bad part.
  Arena(ArenaRequest request, Catalogue catalogue);

  /// Games count from 0.
  GameResult play(int number) const;
  /// Where the request asks for that. It takes the replay out of the result, and adds any failure to its troubles.
  void save_replay(int number, GameResult& result) const;

  const ArenaRequest& request() const { return request_; }
  const Setup& setup() const { return setup_; }
  Catalogue catalogue() const { return catalogue_; }

 private:
  ArenaRequest request_;
  Catalogue catalogue_;
  Setup setup_;
};

}  // namespace ochi
