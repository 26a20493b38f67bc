#pragma once

#include "games/dungeon/bot/weights.hpp"
#include "games/dungeon/rules/moves.hpp"

namespace ochi::dungeon {

inline constexpr int worth_of_death = -1'000'000;

/// Whether a chest can still be opened here, by a hero who is fit to stay for it.
bool has_errand(const Run& run);

/// How good a run is, as the sequel of `root`.
int evaluate(const Run& run, const Run& root, bool root_has_errand, const Weights& worth);

/// The legal card that is worth the most.
Move best_card(const Run& run);

}  // namespace ochi::dungeon
