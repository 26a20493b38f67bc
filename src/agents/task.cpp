#include "agents/task.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "players/request.hpp"

namespace ochi::agents {
namespace {

/// Nothing for a solo game, where the game has one.
std::vector<std::string> usual_rivals(const TaskRequest& request, const Game& game) {
  const auto is_between_seats = [](const Mode& mode) { return mode.fewest_seats > 1; };
  const auto first_match = std::ranges::find_if(game.modes, is_between_seats);
  const bool wants_rivals = !request.rivals.empty() || request.seat_count > 1;
  if (wants_rivals && first_match == game.modes.end()) throw Error(fmt::format("{} is played alone", game.id));
  const Mode& mode = !request.mode.empty() ? find_mode(game, request.mode)
                     : wants_rivals        ? *first_match
                                           : smallest_mode(game);
  std::vector<std::string> rivals(mode.players.begin() + 1, mode.players.end());
  if (wants_rivals && rivals.empty()) throw Error(fmt::format("mode {} is played alone", mode.id));
  if (request.seat_count) rivals.resize(*request.seat_count - 1, std::string(random_player));
  return rivals;
}

std::vector<std::string> players_for(const TaskRequest& request, const Game& game) {
  check_range("the number of seats", request.seat_count.value_or(1), 1, max_seats);
  std::vector<std::string> players = request.rivals;
  if (players.size() < 2) players = usual_rivals(request, game);
  if (request.rivals.size() == 1) std::ranges::fill(players, request.rivals[0]);
  if (request.is_self_play) std::ranges::fill(players, agent_player);
  if (request.seat_count && *request.seat_count != std::ssize(players) + 1)
    throw Error(fmt::format("{} opponents do not make {} seats", players.size(), *request.seat_count));
  check_range("the seat", request.seat, 0, static_cast<int>(players.size()));
  players.emplace(players.begin() + request.seat, agent_player);
  return players;
}

Setup agents_setup(const TaskRequest& request, Catalogue catalogue) {
  const std::vector<std::string> players = players_for(request, find_game(catalogue, request.game));
  // An agent gets the mode that a person would.
  std::vector<std::string> as_people = players;
  std::ranges::replace(as_people, std::string(agent_player), std::string(human_player));
  const std::string listed = fmt::to_string(fmt::join(as_people, ","));
  Setup setup = setup_for({request.game, request.mode, listed, request.options, request.position}, catalogue);
  if (setup.seats.size() != players.size()) throw Error("each opponent must be one player; give several as a list");
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (players[seat] == agent_player) setup.seats[seat].player = agent_player;
    if (is_person(setup.seats[seat].player))
      throw Error(fmt::format("seat {} of mode {} is a person's; name an opponent for it", seat, setup.mode));
  }
  return setup;
}

}  // namespace

Task::Task(const TaskRequest& request, Catalogue catalogue)
    : setup_(agents_setup(request, catalogue)),
      catalogue_(catalogue),
      mode_(&find_mode(find_game(catalogue, request.game), setup_.mode)),
      agent_seat_(request.seat),
      bot_terms_{.think_ms = request.think_ms, .ticks_per_move = request.ticks_per_move},
      uses_buttons_(request.uses_buttons),
      replaces_illegal_(request.replaces_illegal) {
  const int count = static_cast<int>(setup_.seats.size());
  const RewardWeights weights =
      request.reward.empty() ? RewardWeights{{count == 2 ? "result" : "score", 1}} : request.reward;
  for (int seat = 0; seat < count; ++seat) {
    const Game& played = find_game(catalogue, setup_.seats[seat].game);
    seats_.push_back({&played, Reward(weights, played), buttons_of(played), size_of(played.encoding.parts)});
    for (int later = 0; later < (mode_->shares_board ? 1 : count); ++later)
      seats_.back().observed.push_back((seat + later) % count);
  }
  Reward::check(weights, game(agent_seat_));
  if (uses_buttons_ && buttons(agent_seat_).empty())
    throw Error(fmt::format("{} is played in turns, so its actions are moves and not buttons", game(agent_seat_).id));
  check_range("think_ms", request.think_ms, 0, most_think_ms);
  check_range("ticks_per_move", request.ticks_per_move, 0, most_ticks_per_move);
  // A bad position shows now, and not at the first reset.
  const Match trial(setup_, catalogue);
}

int Task::action_count(int seat) const {
  return uses_buttons_ ? static_cast<int>(buttons(seat).size()) : game(seat).encoding.action_count;
}

int Task::observation_size(int seat) const {
  int size = 0;
  for (const int observed : observed_seats(seat)) size += board_size(observed);
  return size;
}

}  // namespace ochi::agents
