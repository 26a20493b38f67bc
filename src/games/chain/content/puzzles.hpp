#pragma once

#include <span>
#include <string_view>

#include "games/chain/formats/links.hpp"

namespace ochi::chain {

struct Puzzle {
  /// The chain to make.
  int goal;
  /// Its moves are a solution.
  std::string_view link;
};

/// Easiest first. scripts/chain_puzzles.py writes them.
std::span<const Puzzle> puzzles();

/// One that takes all of its pairs, and has few solutions. Its moves are one of them.
Link make_puzzle(int goal, int pairs, std::uint64_t seed);

}  // namespace ochi::chain
