#pragma once

#include <functional>

#include "match/match.hpp"
#include "ochimono/app/shell.hpp"

// Copying positions to the clipboard.
namespace ochi {

/// The first seat whose game has a notation; a person's, if there is one.
std::optional<int> seat_to_copy(const Match& match);
/// Throws an Error where the notation cannot hold the board.
std::string position_text(const Match& match, int seat);

/// Says that it did, or why not.
void copy_position(Shell& shell, const std::function<std::string()>& text);

}  // namespace ochi
