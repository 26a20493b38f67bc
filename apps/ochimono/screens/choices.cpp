#include "ochimono/screens/choices.hpp"

#include "core/error.hpp"
#include "ochimono/screens/screens.hpp"
#include "players/request.hpp"

namespace ochi {

Setup remembered_setup(const Shell& shell, const Game& game, const Mode& mode) {
  const auto& modes = shell.settings().of(game.id).modes;
  const auto choice = modes.find(std::string(mode.id));
  Setup setup = usual_setup(game, mode);
  if (choice == modes.end()) return setup;
  const auto& [players, options, rounds_to_win] = choice->second;
  setup.rounds_to_win = rounds_to_win;
  for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
    // Only the game's own bots, so that no file can name a command.
    if (seat < players.size() && setup.seats[seat].player != human_player && find_bot(game, players[seat])) {
      setup.seats[seat].player = players[seat];
    }
    if (seat < options.size()) setup.seats[seat].options = options[seat];
  }
  try {
    validate(setup, shell.catalogue);
    return setup;
  } catch (const Error&) {
    return usual_setup(game, mode);
  }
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
  shell.open(settings.was_taught || game.lessons.empty() ? play_screen(shell, setup)
                                                         : lessons_screen(shell, game, setup));
}

}  // namespace ochi
