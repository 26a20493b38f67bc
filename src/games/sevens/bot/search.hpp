#pragma once

#include <optional>
#include <vector>

#include "games/sevens/bot/playout.hpp"

namespace ochi::sevens {

/// Plays every move out on the same guessed deals. After each round it drops the worse half of the moves.
class Search {
 public:
  /// It must be the turn of the seat that knows.
  Search(const Knowledge& known, const Temper& temper, int playouts, std::uint64_t seed);

  /// One tick's work.
  std::optional<Move> think();

 private:
  struct Candidate {
    Move move;
    int reward = 0;
  };

  void try_all_on_next_guess();
  void drop_worse_half();

  Table table_;
  Temper temper_;
  Random random_;
  Guess guess_;
  std::vector<Candidate> candidates_;
  int playouts_per_round_;
  int playouts_in_round_ = 0;
};

}  // namespace ochi::sevens
