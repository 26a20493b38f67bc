#pragma once

#include "ochimono/app/shell.hpp"

namespace ochi {

/// The widgets that choose a mode's players and options. Returns words about the option that has the focus, or else
/// about the mode.
Text run_setup_rows(Shell& shell, Rect room, const Game& game, const Mode& mode, Setup& setup);

}  // namespace ochi
