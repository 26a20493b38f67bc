#include "ochimono/screens/choices.hpp"

#include "core/error.hpp"
#include "ochimono/input/bindings.hpp"
#include "ochimono/screens/screens.hpp"
#include "players/request.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

Setup setup_in(const GameSettings& settings, Catalogue catalogue, const Game& game, const Mode& mode) {
  const auto choice = settings.modes.find(std::string(mode.id));
  Setup setup = usual_setup(game, mode);
  if (choice == settings.modes.end()) return setup;
  const auto& [players, options, rounds_to_win, position] = choice->second;
  if (mode.has_editor) setup.seats[0].position = position;
  setup.rounds_to_win = rounds_to_win;
  if (has_open_seats(mode) && !players.empty()) setup.seats.resize(players.size(), setup.seats.back());
  for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
    if (seat < players.size()) {
      const auto [played, player] = split_player(catalogue, game, players[seat]);
      if (seat > 0) setup.seats[seat].game = played->id;
      if (has_open_seats(mode) && player == human_player) {
        setup.seats[seat].player = human_player;
      } else if (has_open_seats(mode) || setup.seats[seat].player != human_player) {
        // Only the game's own bots, so that no file can name a command.
        if (!find_bot(*played, player)) throw Error("unknown CPU " + excerpt(players[seat]));
        setup.seats[seat].player = player;
      }
    }
    if (seat < options.size()) setup.seats[seat].options = options[seat];
  }
  return setup;
}

}  // namespace

void check_settings(const Settings& settings, Catalogue catalogue) {
  for (const Game* game : catalogue) {
    const auto found = settings.games.find(std::string(game->id));
    if (found == settings.games.end()) continue;
    check_bindings(found->second, *game);
    for (const Options& options : found->second.personal) {
      for (const auto& [id, value] : options) find_option(personal_options(*game), id).check(value);
    }
    for (const auto& [id, choice] : found->second.modes) {
      validate(setup_in(found->second, catalogue, *game, find_mode(*game, id)), catalogue);
    }
  }
}

Setup remembered_setup(const Shell& shell, const Game& game, const Mode& mode) {
  return setup_in(shell.settings().of(game.id), shell.catalogue, game, mode);
}

void remember(const Shell& shell, const Setup& setup) {
  ModeChoice choice{
      .players = {}, .options = {}, .rounds_to_win = setup.rounds_to_win, .position = setup.seats[0].position};
  for (const SeatSetup& seat : setup.seats) {
    choice.players.push_back(qualified_player(seat, setup.seats[0].game));
    choice.options.push_back(seat.options);
  }
  shell.settings().of(setup.seats[0].game).modes[setup.mode] = choice;
}

const Mode& last_mode(const Shell& shell, const Game& game) {
  const auto found = std::ranges::find(game.modes, shell.settings().of(game.id).last_mode, &Mode::id);
  return found == game.modes.end() ? game.modes.front() : *found;
}

const Game& last_game(const Shell& shell) {
  const auto found = std::ranges::find(shell.catalogue, shell.settings().last_game, &Game::id);
  return found == shell.catalogue.end() ? *shell.catalogue.front() : **found;
}

std::vector<const Game*> games_that_meet(Catalogue catalogue, const Game& game, std::string_view mode) {
  std::vector<const Game*> games;
  std::ranges::copy_if(catalogue, std::back_inserter(games), [&](const Game* other) {
    return can_meet(game, *other) && std::ranges::contains(other->modes, mode, &Mode::id);
  });
  return games;
}

std::vector<const Option*> personal_options(const Game& game) {
  std::vector<const Option*> options = options_of(game);
  std::erase_if(options, [](const Option* option) { return option->scope != Option::Scope::person; });
  return options;
}

Options handling_of(const Shell& shell, const Game& game, std::string_view mode, std::size_t person) {
  const auto& personal = shell.settings().of(game.id).personal;
  Options handling;
  for (const Option* option : find_mode(game, mode).options) {
    if (option->scope != Option::Scope::person) continue;
    handling[std::string(option->id)] = option->value_in(personal[person % personal.size()]);
  }
  return handling;
}

Setup with_handling(const Shell& shell, Setup setup) {
  std::size_t person = 0;
  for (const int seat : human_seats(setup)) {
    const Game& game = find_game(shell.catalogue, setup.seats[seat].game);
    setup.seats[seat].options.merge(handling_of(shell, game, setup.mode, person++));
  }
  return setup;
}

void start_match(Shell& shell, const Game& game, const Setup& setup, int screens_closed) {
  shell.attempt(cannot_start_text, [&] {
    GameSettings& settings = shell.settings().of(game.id);
    // Made either way, so that a bad position is refused now, and not after the lessons.
    std::unique_ptr<Screen> play = play_screen(shell, setup);
    shell.close(screens_closed);
    shell.open(settings.was_taught ? std::move(play) : lessons_screen(shell, game, setup));
    shell.settings().last_game = game.id;
    settings.last_mode = setup.mode;
  });
}

}  // namespace ochi
