#pragma once

#include "ochimono/app/shell.hpp"

// A game's remembered menu choices.
namespace ochi {

/// Throws an Error where settings name something that their game lacks. Those of other games are left alone.
void check_settings(const Settings& settings, Catalogue catalogue);

/// What was last chosen for the mode, or its usual setup.
Setup remembered_setup(const GameSettings& settings, const Game& game, const Mode& mode);
void remember(const Shell& shell, const Setup& setup);
const Mode& last_mode(const Shell& shell, const Game& game);

/// Starts a match; the first time, by way of "how to play".
void start_match(Shell& shell, const Game& game, const Setup& setup);

}  // namespace ochi
