#include "players/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"
#include "players/exec_brain.hpp"
#include "players/program.hpp"

namespace ochi {
namespace {

constexpr std::string_view exec_label = "exec";
constexpr std::string_view tuned_label = "tuned";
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

std::string_view kind_of(std::string_view player) { return player.substr(0, player.find(':')); }
std::string command_of(std::string_view player) { return std::string(player.substr(kind_of(player).size()).substr(1)); }

const Protocol* find_protocol(const Game& game, std::string_view player) {
  const auto found = std::ranges::find(game.protocols, kind_of(player), &Protocol::id);
  return found == game.protocols.end() ? nullptr : &*found;
}

bool has_command(const Game& game, std::string_view player) {
  return is_program(game, player) && kind_of(player) != player;
}

bool is_tuned(const Game& game, std::string_view player) { return game.make_tuned && kind_of(player) == tuned_label; }

std::vector<int> read_weights(std::string_view text) {
  constexpr int largest = 10'000;
  std::vector<int> weights;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    int& weight = weights.emplace_back();
    const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), weight);
    if (fault != std::errc() || end != word.data() + word.size() || weight < -largest || weight > largest)
      throw Error(fmt::format("the weight {} is no whole number from -{} to {}", excerpt(word), largest, largest));
  }
  return weights;
}

[[noreturn]] void refuse(const Game& game, std::string_view player) {
  throw Error(fmt::format("unknown player {} (known in {}: {}, {})", excerpt(player), game.id,
                          fmt::join(player_names(game), ", "), fmt::join(program_forms(game), ", ")));
}

}  // namespace

std::vector<std::string_view> player_names(const Game& game) {
  std::vector<std::string_view> names{human_player, random_player};
  for (const Bot& bot : game.bots) {
    if (bot.id != random_player) names.push_back(bot.id);
  }
  return names;
}

const Bot* find_bot(const Game& game, std::string_view name) {
  const auto found = std::ranges::find(game.bots, name, &Bot::id);
  return found == game.bots.end() ? nullptr : &*found;
}

std::vector<std::string> program_forms(const Game& game) {
  std::vector<std::string> forms{fmt::format("{}:COMMAND", exec_label)};
  for (const Protocol& protocol : game.protocols) forms.push_back(fmt::format("{}:COMMAND", protocol.id));
  if (game.make_tuned) forms.push_back(fmt::format("{}:WEIGHTS", tuned_label));
  return forms;
}

bool is_program(const Game& game, std::string_view player) {
  return kind_of(player) == exec_label || find_protocol(game, player) || is_tuned(game, player);
}

std::vector<SeatSetup> parse_players(Catalogue catalogue, const Game& game, std::string_view list) {
  std::vector<SeatSetup> seats;
  bool is_in_command = false;
  for (const std::string_view part : split(list, ',')) {
    const auto [named, player] = split_player(catalogue, game, part);
    const std::string name = normalised(player);
    const bool starts_command = has_command(*named, name);
    if (starts_command) {
      if (command_of(name).empty())
        throw Error(name + (is_tuned(*named, name) ? " needs weights" : " needs a command") + " after the colon");
      seats.push_back({std::string(named->id), fmt::format("{}:{}", kind_of(name), command_of(player))});
    } else if (std::ranges::contains(player_names(*named), name)) {
      seats.push_back({std::string(named->id), name});
    } else if (is_in_command && player == part && !name.starts_with("cpu:")) {
      seats.back().player.append(",").append(part);
      continue;
    } else {
      refuse(*named, player);
    }
    is_in_command = starts_command;
  }
  return seats;
}

std::string_view label_of(const Game& game, std::string_view player) {
  return is_program(game, player) ? kind_of(player) : player;
}

Setup without_commands(Setup setup, Catalogue catalogue) {
  for (SeatSetup& seat : setup.seats) seat.player = std::string(label_of(find_game(catalogue, seat.game), seat.player));
  return setup;
}

std::unique_ptr<Brain> make_own_brain(const Game& game, std::string_view player, std::uint64_t seed, int think_ms) {
  // A game may have a `random` of its own.
  if (const Bot* bot = find_bot(game, player)) return bot->make_brain(seed, think_ms);
  if (player == random_player) return std::make_unique<RandomBrain>(seed);
  if (is_person(player) || (has_command(game, player) && !is_tuned(game, player)))
    throw Error(fmt::format("{} is no built-in player", excerpt(player)));
  if (!has_command(game, player)) refuse(game, player);
  return game.make_tuned(read_weights(command_of(player)), seed, think_ms);
}

std::optional<Driver> make_driver(const Game& game, std::string_view player, std::uint64_t seed, BotTerms terms) {
  if (is_person(player)) return std::nullopt;
  if (!has_command(game, player) || is_tuned(game, player)) {
    const Bot* bot = is_tuned(game, player) ? &game.bots.back() : find_bot(game, player);
    return Driver(make_own_brain(game, player, seed, terms.think_ms), bot ? bot->pace : random_pace);
  }
  std::unique_ptr<Program> program = start_program(command_of(player), terms.waits_for_programs);
  const Protocol* protocol = find_protocol(game, player);
  return Driver(
      protocol ? protocol->make_brain(std::move(program), terms.think_ms) : make_exec_brain(game, std::move(program)),
      program_pace);
}

std::optional<Driver> seat_driver(const Setup& setup, int seat, const Game& game, BotTerms terms) {
  // Rounds use the streams from zero up.
  const std::uint64_t seed = Random(setup.seed, ~std::uint64_t{0} - seat).next();
  std::optional<Driver> driver = make_driver(game, setup.seats[seat].player, seed, terms);
  if (!driver) return driver;
  driver->limit_speed(terms.ticks_per_move);
  // A frame has room for one slice of the top CPU. Both sides are slowed alike, so neither gains.
  const auto is_top = [&](const SeatSetup& each) { return !game.bots.empty() && each.player == game.bots.back().id; };
  if (!find_mode(game, setup.mode).shares_board && std::ranges::all_of(setup.seats, is_top))
    driver->think_in_turns(static_cast<int>(setup.seats.size()));
  return driver;
}

Driver make_scripted_driver(std::vector<std::string_view> moves, Pace pace) {
  return {std::make_unique<ScriptedBrain>(std::move(moves)), pace};
}

}  // namespace ochi
