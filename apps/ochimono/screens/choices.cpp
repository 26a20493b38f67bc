#include "ochimono/screens/choices.hpp"

#include "core/error.hpp"
#include "ochimono/input/bindings.hpp"
#include "ochimono/screens/screens.hpp"
#include "players/request.hpp"

namespace ochi {

void check_settings(const Settings& settings, Catalogue catalogue) {
  for (const Game* game : catalogue) {
    const auto found = settings.games.find(std::string(game->id));
    if (found == settings.games.end()) continue;
    check_bindings(found->second, *game);
    for (const auto& [id, choice] : found->second.modes) {
      validate(remembered_setup(found->second, *game, find_mode(*game, id)), catalogue);
    }
  }
}

Setup remembered_setup(const GameSettings& settings, const Game& game, const Mode& mode) {
  const auto choice = settings.modes.find(std::string(mode.id));
  Setup setup = usual_setup(game, mode);
  if (choice == settings.modes.end()) return setup;
  const auto& [players, options, rounds_to_win] = choice->second;
  setup.rounds_to_win = rounds_to_win;
  for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
    if (seat < players.size() && setup.seats[seat].player != human_player) {
      // Only the game's own bots, so that no file can name a command.
      if (!find_bot(game, players[seat])) throw Error("unknown CPU " + excerpt(players[seat]));
      setup.seats[seat].player = players[seat];
    }
    if (seat < options.size()) setup.seats[seat].options = options[seat];
  }
  return setup;
}

void remember(const Shell& shell, const Setup& setup) {
  ModeChoice choice{.players = {}, .options = {}, .rounds_to_win = setup.rounds_to_win};
  for (const SeatSetup& seat : setup.seats) {
    choice.players.push_back(seat.player);
    choice.options.push_back(seat.options);
  }
  shell.settings().of(setup.seats[0].game).modes[setup.mode] = choice;
}

const Mode& last_mode(const Shell& shell, const Game& game) {
  const auto found = std::ranges::find(game.modes, shell.settings().of(game.id).last_mode, &Mode::id);
  return found == game.modes.end() ? game.modes.front() : *found;
}

void start_match(Shell& shell, const Game& game, const Setup& setup) {
  GameSettings& settings = shell.settings().of(game.id);
  settings.last_mode = setup.mode;
  shell.open(settings.was_taught ? play_screen(shell, setup) : lessons_screen(shell, game, setup));
}

}  // namespace ochi
