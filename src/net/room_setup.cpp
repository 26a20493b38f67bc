#include "net/room_setup.hpp"

#include <fmt/format.h>

#include "core/error.hpp"

namespace ochi::net {

const Mode& find_online_mode(const Game& game, std::string_view id) {
  const Mode& mode = find_mode(game, id);
  if (!mode.is_online()) throw Error(fmt::format("mode {} of {} is not played online", mode.id, game.id));
  return mode;
}

std::vector<const Bot*> online_cpus(const Game& game) {
  std::vector<const Bot*> cpus;
  for (const Bot& bot : game.bots) {
    if (bot.id != "cpu:max") cpus.push_back(&bot);
  }
  return cpus;
}

Options handicaps_of(const Sit& sit, std::string_view mode, Catalogue catalogue) {
  Options handicaps = sit.options;
  std::erase_if(handicaps, [&](const auto& entry) {
    const Option& option = find_option(find_mode(find_game(catalogue, sit.game), mode).options, entry.first);
    return !option.is_handicap || entry.second == option.initial;
  });
  return handicaps;
}

Setup setup_of(const RoomState& room, Catalogue catalogue) {
  Setup setup{.mode = room.mode, .seats = {}, .rounds_to_win = room.arrangement.rounds_to_win};
  for (std::size_t index = 0; index < room.sitters.size(); ++index) {
    const Sitter& sitter = room.sitters[index];
    SeatSetup seat{room.game, room.arrangement.cpus[index]};
    if (!sitter.name.empty()) {
      seat.game = find_game(catalogue, sitter.sit.game).id;
      seat.player = std::string(remote_prefix) + sitter.name;
      seat.options = sitter.sit.options;
    }
    if (seat.game == room.game) seat.options.insert(room.arrangement.options.begin(), room.arrangement.options.end());
    setup.seats.push_back(std::move(seat));
  }
  return setup;
}

void check_room(const RoomState& room, Catalogue catalogue) {
  const Game& game = find_game(catalogue, room.game);
  const Mode& mode = find_online_mode(game, room.mode);
  const auto& [rounds_to_win, options, cpus] = room.arrangement;
  if (cpus.size() != room.sitters.size()) throw Error("the room's lists of seats differ in length");
  if (rounds_to_win > 1 && !has_rounds(mode)) throw Error(fmt::format("mode {} has one round", mode.id));
  for (const std::string& cpu : cpus) {
    if (!cpu.empty() && !std::ranges::contains(online_cpus(game), cpu, &Bot::id)) {
      throw Error(fmt::format("the server has no CPU {} for {}", excerpt(cpu), game.id));
    }
  }
  for (const auto& [id, value] : options) {
    const Option& option = find_option(mode.options, id);
    option.check(value);
    if (option.scope != Option::Scope::match) throw Error(fmt::format("option {} is each player's own", id));
  }
  for (const Sitter& sitter : room.sitters) {
    if (sitter.name.empty()) continue;
    const Game& played = find_game(catalogue, sitter.sit.game);
    if (!can_meet(game, played) || (room.is_quick && &played != &game)) {
      throw Error(fmt::format("{} cannot be played in this room", played.id));
    }
    for (const auto& [id, value] : sitter.sit.options) {
      const Option& option = find_option(find_online_mode(played, room.mode).options, id);
      if (option.scope == Option::Scope::match || (room.is_quick && option.is_handicap)) {
        throw Error(fmt::format("option {} is not a player's to choose here", id));
      }
    }
  }
  validate(setup_of(room, catalogue), catalogue);
}

}  // namespace ochi::net
