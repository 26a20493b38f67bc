#include "players/request.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "players/roster.hpp"

namespace ochi {
namespace {

template <class Number>
Number parse_number(std::string_view text, std::string_view what) {
  if (const std::optional<Number> number = read_decimal<Number>(text)) return *number;
  throw Error(fmt::format("{} must be a whole number from 0 up, not {}", what, excerpt(text)));
}

/// The first that usually has people in the same seats; or, for bots alone, the default.
const Mode& mode_for(const Game& game, const std::vector<SeatSetup>& seats) {
  const auto seats_person = [&](const SeatSetup& seat) { return is_person(seat.player); };
  for (const Mode& mode : game.modes) {
    if (std::ranges::any_of(seats, seats_person) &&
        std::ranges::equal(mode.players, seats, {}, is_person, seats_person)) {
      return mode;
    }
  }
  return default_mode(game, static_cast<int>(seats.size()));
}

/// To each seat whose game has the option.
void apply_option(std::string_view text, Setup& setup, Catalogue catalogue) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw Error(fmt::format("option {} must have the form ID=VALUE", excerpt(text)));
  }
  std::vector<const Option*> of_any_seat;
  std::vector<const Mode*> modes;
  for (const SeatSetup& seat : setup.seats) {
    const Mode* mode = &find_mode(find_game(catalogue, seat.game), setup.mode);
    if (!std::ranges::contains(modes, mode)) std::ranges::copy(mode->options, std::back_inserter(of_any_seat));
    modes.push_back(mode);
  }
  const std::string id(find_option(of_any_seat, text.substr(0, equals)).id);
  const std::vector<std::string_view> values = split(text.substr(equals + 1), ',');
  if (values.size() != 1 && values.size() != modes.size()) {
    throw Error(fmt::format("option {} needs one value, or one for each of the {} players", id, modes.size()));
  }
  for (std::size_t seat = 0; seat < modes.size(); ++seat) {
    const int value = parse_number<int>(values[seat % values.size()], "option " + id);
    if (std::ranges::contains(modes[seat]->options, id, &Option::id)) setup.seats[seat].options[id] = value;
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
  const auto seats =
      request.players.empty() ? std::vector<SeatSetup>() : parse_players(catalogue, game, request.players);
  const Mode& mode = !request.mode.empty() ? find_mode(game, request.mode)
                     : seats.empty()       ? game.modes.front()
                                           : mode_for(game, seats);
  Setup setup = usual_setup(game, mode);
  if (!seats.empty()) setup.seats = seats;
  if (request.position.size() > max_position_bytes) {
    throw Error(fmt::format("the position is longer than {} bytes", max_position_bytes));
  }
  for (SeatSetup& seat : setup.seats) {
    if (seat.game == game.id) seat.position = request.position;
  }
  for (const std::string& option : request.options) apply_option(option, setup, catalogue);
  validate(setup, catalogue);
  return setup;
}

void check_range(std::string_view what, std::int64_t value, int low, int high) {
  if (value < low || value > high)
    throw Error(fmt::format("{} is {}; it must be from {} to {}", what, value, low, high));
}

std::uint64_t parse_seed(std::string_view text) {
  return parse_number<std::uint64_t>(text, "the seed (64 bits at most)");
}

}  // namespace ochi
