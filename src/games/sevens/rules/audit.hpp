#pragma once

#include "games/sevens/rules/table.hpp"

namespace ochi::sevens {

struct Audit {
  /// The deals that ended with a place for everyone.
  int ranked = 0;
  std::int64_t turns = 0;
  int longest = 0;
  /// The first rule that was broken, where it stopped.
  const char* broken = nullptr;
};

/// Plays deals with random legal moves, and checks the state after each move.
Audit audit(House house, int seats, int deals, Random& random);

}  // namespace ochi::sevens
