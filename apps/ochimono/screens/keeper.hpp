#pragma once

#include "ochimono/app/shell.hpp"

namespace ochi {

/// Keeps a game that can be left and resumed in its file, while it is played.
class Keeper {
 public:
  /// Nothing for a match that is not kept: one with a set seed or position, or without a person.
  static std::optional<Keeper> open(Shell& shell, const Setup& setup, bool has_fixed_seed);

  /// Makes way for a new game.
  static void give_up(Shell& shell, const Game& game, const Mode& mode);

  /// What was saved, or else what was asked for.
  const Setup& setup() const { return saved_.setup; }

  bool used_hint() const { return saved_.used_hint; }
  /// The score so far goes into the records, since it was won without.
  void note_hint(const Match& match);
  /// Saves every few seconds.
  void follow(const Match& match);
  /// Nothing, of a new game in which no move has been made.
  void save(const Match& match);
  /// Also enters the score so far in the records, and returns its place there.
  std::optional<int> close(const Match& match);

 private:
  Keeper(Store& store, SavedGame saved) : store_(&store), saved_(std::move(saved)) {}

  void enter_score(const Match& match);

  Store* store_;
  SavedGame saved_;
  /// As last written by this window.
  std::optional<SavedGame> written_;
  /// That went to the game's own file, and not to a copy.
  bool held_file_ = false;
  int saved_at_tick_ = 0;
  std::optional<int> place_;
};

}  // namespace ochi
