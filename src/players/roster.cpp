#include "players/roster.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "players/exec_brain.hpp"

namespace ochi {
namespace {

constexpr std::string_view exec_prefix = "exec:";
constexpr Pace random_pace{30, 6};
constexpr Pace program_pace{0, 2};

class RandomBrain final : public Brain {
 public:
  explicit RandomBrain(std::uint64_t seed) : random_(seed) {}
  void begin(Sight sight) override { move_ = random_.pick(sight.own->legal_moves()); }
  std::optional<Move> think() override { return move_; }

 private:
  Random random_;
  Move move_ = 0;
};

class ScriptedBrain final : public Brain {
 public:
  explicit ScriptedBrain(std::vector<std::string_view> moves) : moves_(std::move(moves)) {}
  void begin(Sight sight) override {
    move_.reset();
    if (next_ < moves_.size()) move_ = sight.own->read_move(JsonReader::parse(moves_[next_++]));
  }
  std::optional<Move> think() override { return move_; }

 private:
  std::vector<std::string_view> moves_;
  std::size_t next_ = 0;
  std::optional<Move> move_;
};

bool is_program(std::string_view player) { return normalised(player).starts_with(exec_prefix); }

std::string command_of(std::string_view player) { return std::string(player.substr(player.find(':') + 1)); }

[[noreturn]] void refuse(const Game& game, std::string_view player) {
  throw Error(
      fmt::format("unknown player {} (known: {}, exec:COMMAND)", excerpt(player), fmt::join(player_names(game), ", ")));
}

}  // namespace

std::vector<std::string_view> player_names(const Game& game) {
  std::vector<std::string_view> names{human_player, random_player};
  for (const Bot& bot : game.bots) names.push_back(bot.id);
  return names;
}

const Bot* find_bot(const Game& game, std::string_view name) {
  const auto found = std::ranges::find(game.bots, name, &Bot::id);
  return found == game.bots.end() ? nullptr : &*found;
}

std::vector<std::string> parse_players(const Game& game, std::string_view list) {
  const std::vector<std::string_view> known = player_names(game);
  std::vector<std::string> players;
  for (const std::string_view part : split(list, ',')) {
    const std::string name = normalised(part);
    if (name == exec_prefix) throw Error("exec: needs a command after the colon");
    if (is_program(name)) {
      players.push_back(std::string(exec_prefix) + command_of(part));
    } else if (std::ranges::find(known, name) != known.end()) {
      players.push_back(name);
    } else if (!players.empty() && is_program(players.back()) && !name.starts_with("cpu:")) {
      players.back().append(",").append(part);
    } else {
      refuse(game, part);
    }
  }
  return players;
}

std::string_view label_of(std::string_view player) { return is_program(player) ? exec_label : player; }

std::optional<Driver> make_driver(const Game& game, std::string_view player, std::uint64_t seed, BotTerms terms) {
  if (player == human_player) return std::nullopt;
  if (player == random_player) return Driver(std::make_unique<RandomBrain>(seed), random_pace);
  if (const Bot* bot = find_bot(game, player)) return Driver(bot->make_brain(seed, terms.think_ms), bot->pace);
  if (!is_program(player)) refuse(game, player);
  return Driver(make_exec_brain(game, command_of(player), terms.waits_for_programs), program_pace);
}

Driver make_scripted_driver(std::vector<std::string_view> moves, Pace pace) {
  return {std::make_unique<ScriptedBrain>(std::move(moves)), pace};
}

}  // namespace ochi
