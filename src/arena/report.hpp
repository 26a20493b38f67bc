#pragma once

#include "arena/arena.hpp"

namespace ochi {

struct ArenaReport {
  /// One line.
  std::string json;
  std::vector<std::vector<std::string>> table;
  bool has_failed = false;
};

ArenaReport report_on(const Arena& arena, std::span<const GameResult> results);

}  // namespace ochi
