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

void Keeper::save(const Match& match) {
  saved_at_tick_ = match.tick();
  SavedGame now = saved_;
  now.setup.seats[0].position = match.bookmark();
  if (std::exchange(written_, now) == now) return;
  if (!now.setup.seats[0].position.empty()) return store_->save_game(now);
  // The game is over, and its score is safe before its file goes.
  enter_score(match);
  store_->forget_game(match.game(0), match.mode());
}

void Keeper::enter_score(const Match& match) {
  const std::optional<int> place = store_->save_result(match, 0, saved_.recorded_score);
  // One that is not in the table must not take another's place out of it later.
  saved_.recorded_score = place ? match.total(0).score : 0;
  place_ = place;
}

std::optional<int> Keeper::close(const Match& match) {
  enter_score(match);
  // An earlier write may have failed.
  written_.reset();
  save(match);
  return place_;
}

}  // namespace ochi
