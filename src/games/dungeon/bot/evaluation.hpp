#pragma once

#include "games/dungeon/rules/moves.hpp"

namespace ochi::dungeon {

/// Whether a chest can still be opened here, by a hero who is fit to stay for it.
bool has_errand(const Run& run);

/// How good a run is, as the sequel of `root`.
int evaluate(const Run& run, const Run& root, bool root_has_errand);

/// The legal card that is worth the most.
Move best_card(const Run& run);

}  // namespace ochi::dungeon
