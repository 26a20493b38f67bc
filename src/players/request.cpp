#include "players/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"
#include "players/roster.hpp"

namespace ochi {
namespace {

template <class Number>
Number parse_number(std::string_view text, std::string_view what) {
  const std::string digits = normalised(text);
  Number number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) {
    throw Error(fmt::format("{} must be a whole number from 0 up, not {}", what, excerpt(text)));
  }
  return number;
}

/// The first that usually has people in the same seats; or, for bots alone, the default.
const Mode& mode_for(const Game& game, const std::vector<std::string>& players) {
  const auto is_person = [](std::string_view player) { return player == human_player; };
  for (const Mode& mode : game.modes) {
    if (std::ranges::any_of(players, is_person) &&
        std::ranges::equal(mode.players, players, {}, is_person, is_person)) {
      return mode;
    }
  }
  return default_mode(game, static_cast<int>(players.size()));
}

void apply_option(std::string_view text, const Mode& mode, std::vector<SeatSetup>& seats) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw Error(fmt::format("option {} must have the form ID=VALUE", excerpt(text)));
  }
  const std::string id(find_option(mode, text.substr(0, equals)).id);
  const std::vector<std::string_view> values = split(text.substr(equals + 1), ',');
  if (values.size() != 1 && values.size() != seats.size()) {
    throw Error(fmt::format("option {} needs one value, or one for each of the {} players", id, seats.size()));
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    seats[seat].options[id] = parse_number<int>(values[seat % values.size()], "option " + id);
  }
}

}  // namespace

Setup usual_setup(const Game& game, const Mode& mode) {
  Setup setup{std::string(mode.id), {}};
  for (const std::string_view player : mode.players) setup.seats.push_back({std::string(game.id), std::string(player)});
  return setup;
}

Setup setup_for(const Request& request, Catalogue catalogue) {
  const Game& game = find_game(catalogue, request.game);
  const auto players = request.players.empty() ? std::vector<std::string>() : parse_players(game, request.players);
  const Mode& mode = !request.mode.empty() ? find_mode(game, request.mode)
                     : players.empty()     ? game.modes.front()
                                           : mode_for(game, players);
  Setup setup = usual_setup(game, mode);
  if (!players.empty()) setup.seats.clear();
  for (const std::string& player : players) setup.seats.push_back({std::string(game.id), player});
  if (request.position.size() > max_position_bytes) {
    throw Error(fmt::format("the position is longer than {} bytes", max_position_bytes));
  }
  for (SeatSetup& seat : setup.seats) seat.position = request.position;
  for (const std::string& option : request.options) apply_option(option, mode, setup.seats);
  validate(setup, catalogue);
  return setup;
}

std::uint64_t parse_seed(std::string_view text) {
  return parse_number<std::uint64_t>(text, "the seed (64 bits at most)");
}

}  // namespace ochi
