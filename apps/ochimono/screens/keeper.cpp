#include "ochimono/screens/keeper.hpp"

#include "stage/names.hpp"

namespace ochi {

std::optional<Keeper> Keeper::open(Shell& shell, const Setup& setup, bool has_fixed_seed) {
  const Game& game = find_game(shell.catalogue, setup.seats[0].game);
  const Mode& mode = find_mode(game, setup.mode);
  if (!mode.can_resume || has_fixed_seed || !setup.seats[0].position.empty() || human_seats(setup).empty() ||
      shell.is_unattended) {
    return std::nullopt;
  }
  return Keeper(shell.store, shell.store.load_game(game, mode).value_or(SavedGame{setup}));
}

void Keeper::follow(const Match& match) {
  constexpr int ticks_between_saves = 2 * ticks_per_second;
  if (match.tick() - saved_at_tick_ >= ticks_between_saves) save(match);
}

void Keeper::note_hint(const Match& match) {
  if (match.total(0).score > 0) enter_score(match);
  saved_.used_hint = true;
  save(match);
}

void Keeper::give_up(Shell& shell, const Game& game, const Mode& mode) {
  // A game that was killed has a score that the records lack.
  if (const std::optional<SavedGame> saved = shell.store.load_game(game, mode); saved && !saved->used_hint) {
    shell.store.save_result(Match(saved->setup, shell.catalogue), 0, saved->recorded_score);
  }
  shell.store.put_game_away(game, mode);
}

void Keeper::save(const Match& match) {
  saved_at_tick_ = match.tick();
  const bool is_new = saved_.setup.seats[0].position.empty();
  if (is_new && match.total(0).moves == 0 && match.total(0).score == 0) return;
  SavedGame now = saved_;
  now.setup.seats[0].position = match.bookmark();
  if (written_ == now) return;
  if (now.setup.seats[0].position.empty()) {
    // The game is over, and its score is safe before its file goes.
    enter_score(match);
    store_->put_game_away(match.game(0), match.mode());
  } else if (!store_->save_game(match.game(0), match.mode(), now)) {
    return;
  }
  written_ = now;
  held_file_ = store_->holds_game(match.game(0), match.mode());
}

void Keeper::enter_score(const Match& match) {
  if (saved_.used_hint) return;
  const std::optional<int> place = store_->save_result(match, 0, saved_.recorded_score);
  // One that is not in the table must not take another's place out of it later.
  saved_.recorded_score = place ? match.total(0).score : 0;
  place_ = place;
}

std::optional<int> Keeper::close(const Match& match) {
  // Another window has gone on from where this one stood.
  const bool is_outdated = held_file_ && !store_->holds_game(match.game(0), match.mode()) && written_ &&
                           written_->setup.seats[0].position == match.bookmark();
  if (is_outdated) return place_;
  enter_score(match);
  save(match);
  return place_;
}

}  // namespace ochi
