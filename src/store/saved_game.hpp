#pragma once

#include <string>
#include <string_view>

#include "match/game.hpp"

namespace ochi {

/// A solo game that was left, to go on with.
struct SavedGame {
  /// Its one seat starts from the board's bookmark.
  Setup setup;
  /// The score that the records have for it so far.
  int recorded_score = 0;
  /// From then on it sets no record.
  bool used_hint = false;

  friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

std::string write_saved_game(const SavedGame& saved);
/// Throws an Error that names what is wrong, also with the position.
SavedGame read_saved_game(std::string_view text, const Game& game, const Mode& mode);

}  // namespace ochi
