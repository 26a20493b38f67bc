#include "match/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/error.hpp"

namespace ochi {
namespace {

/// `items` holds the things themselves, or pointers to them.
template <class Item>
const Item& find_by_id(const auto& items, std::string_view id, std::string_view kind) {
  std::vector<std::string_view> known;
  for (const auto& item : items) {
    known.push_back(std::invoke(&Item::id, item));
    if (known.back() != normalised(id)) continue;
    if constexpr (requires { *item; }) {
      return *item;
    } else {
      return item;
    }
  }
  throw Error(fmt::format("unknown {} {} (known: {})", kind, excerpt(id), fmt::join(known, ", ")));
}

bool takes(const Mode& mode, int seat_count) {
  return seat_count >= mode.fewest_seats && seat_count <= mode.most_seats;
}

}  // namespace

int Option::value_in(const Options& options) const {
  const auto found = options.find(id);
  return found == options.end() ? initial : found->second;
}

void Option::check(int value) const {
  if (value < 0 || value >= std::ssize(labels)) {
    throw Error(fmt::format("option {} is {}; it must be from 0 to {}", id, value, labels.size() - 1));
  }
}

const Game& find_game(Catalogue catalogue, std::string_view id) { return find_by_id<Game>(catalogue, id, "game"); }
const Mode& find_mode(const Game& game, std::string_view id) { return find_by_id<Mode>(game.modes, id, "mode"); }
const Option& find_option(std::span<const Option* const> options, std::string_view id) {
  return find_by_id<Option>(options, id, "option");
}

const Mode& default_mode(const Game& game, int seat_count) {
  for (const bool can_resume : {false, true}) {
    for (const Mode& mode : game.modes) {
      if (takes(mode, seat_count) && mode.can_resume == can_resume) return mode;
    }
  }
  throw Error(fmt::format("{} has no mode for {} players", game.id, seat_count));
}

const Mode& smallest_mode(const Game& game) { return *std::ranges::min_element(game.modes, {}, &Mode::fewest_seats); }

std::vector<const Option*> options_of(const Game& game) {
  std::vector<const Option*> all;
  for (const Mode& mode : game.modes) {
    for (const Option* option : mode.options) {
      if (!std::ranges::contains(all, option->id, &Option::id)) all.push_back(option);
    }
  }
  return all;
}

std::vector<std::optional<int>> buttons_of(const Game& game) {
  if (!game.encoding.is_real_time) return {};
  std::vector<std::optional<int>> buttons(1);
  for (int action = 0; action < std::ssize(game.actions); ++action) {
    if (!game.actions[action].is_hint() && !game.actions[action].must_be_held) buttons.emplace_back(action);
  }
  return buttons;
}

std::string_view button_name(const Game& game, std::optional<int> button) {
  return button ? game.actions[*button].id : "none";
}

bool can_meet(const Game& one, const Game& other) {
  return &one == &other || (one.attack_unit != AttackUnit::none && other.attack_unit != AttackUnit::none);
}

std::string qualified_player(const SeatSetup& seat, std::string_view game) {
  return seat.game == game ? seat.player : seat.game + '/' + seat.player;
}

std::pair<const Game*, std::string_view> split_player(Catalogue catalogue, const Game& game, std::string_view name) {
  const std::size_t slash = name.find('/');
  const auto named = std::ranges::find(catalogue, normalised(name.substr(0, slash)), &Game::id);
  if (slash == std::string_view::npos || named == catalogue.end()) return {&game, name};
  return {*named, name.substr(slash + 1)};
}

void validate(const Setup& setup, Catalogue catalogue) {
  const int seat_count = static_cast<int>(setup.seats.size());
  if (seat_count < 1 || seat_count > max_seats) throw Error(fmt::format("a match has 1 to {} seats", max_seats));
  const Game& first = find_game(catalogue, setup.seats[0].game);
  for (const SeatSetup& seat : setup.seats) {
    const Game& game = find_game(catalogue, seat.game);
    if (!can_meet(first, game)) {
      throw Error(fmt::format("{} and {} cannot meet in one match", first.id, game.id));
    }
    const Mode& mode = find_mode(game, setup.mode);
    if (!takes(mode, seat_count)) {
      const std::string range = mode.fewest_seats == mode.most_seats
                                    ? fmt::to_string(mode.most_seats)
                                    : fmt::format("{} to {}", mode.fewest_seats, mode.most_seats);
      throw Error(fmt::format("mode {} is for {} player(s), not {}", mode.id, range, seat_count));
    }
    for (const auto& [id, value] : seat.options) find_option(mode.options, id).check(value);
  }
}

}  // namespace ochi
