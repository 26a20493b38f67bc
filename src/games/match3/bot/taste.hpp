#pragma once

#include "games/match3/bot/weights.hpp"
#include "games/match3/play/scene.hpp"

namespace ochi::match3 {

/// What a CPU wants from the board in a mode. A line of three is worth about 100.
struct Taste {
  /// Times a clear's worth and round.
  int points = 0;
  int gem = 0;
  int blocker = 0;
  int attack = 0;
  /// For each gem of a kind, from 1, up to so many.
  std::array<int, kind_count> of_kind{};
  std::array<int, kind_count> needed{};
  /// For a board with no move. One with few moves costs a part of it.
  int dead_board = 0;
  /// For each that is left on the board.
  int special = 0;
  int cube = 0;

  int of_clear(const Field& field, const Clear& clear, int round) const;
  int of_specials(const Field& field) const;
  int of_freedom(int moves) const { return 4 * moves - dead_board / ((moves + 1) * (moves + 1)); }
};

Taste taste_in(const Scene& scene, const Weights& weights);

}  // namespace ochi::match3
