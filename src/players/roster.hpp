#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "players/driver.hpp"

// Players by name: `human`, `random`, one of a game's bots, `tuned:WEIGHTS`, or a program: `exec:COMMAND` or
// `PROTOCOL:COMMAND`.
namespace ochi {

inline constexpr std::string_view random_player = "random";

struct BotTerms {
  /// For bots that take a budget. Zero leaves them their own.
  int think_ms = 0;
  /// The match waits for outside programs to answer.
  bool waits_for_programs = true;
  /// No bot begins its moves closer together than this, on average.
  int ticks_per_move = 0;
};

/// All but programs.
std::vector<std::string_view> player_names(const Game& game);
const Bot* find_bot(const Game& game, std::string_view name);

/// Those with something after the colon, such as `exec:COMMAND`.
std::vector<std::string> program_forms(const Game& game);
/// Also of its label.
bool is_program(const Game& game, std::string_view player);

/// Splits `A,B`, and throws an Error for an unknown name. A comma stays in a command unless a player follows it.
/// `GAME/A` plays another game.
std::vector<SeatSetup> parse_players(Catalogue catalogue, const Game& game, std::string_view list);

/// The name without its command, which may hold private paths and must never be run from a file.
std::string_view label_of(const Game& game, std::string_view player);

Setup without_commands(Setup setup, Catalogue catalogue);

/// Throws an Error for a person or an outside program.
std::unique_ptr<Brain> make_own_brain(const Game& game, std::string_view player, std::uint64_t seed, int think_ms);
/// Nothing for a person.
std::optional<Driver> make_driver(const Game& game, std::string_view player, std::uint64_t seed, BotTerms terms);
/// With the seed that this match gives the seat.
std::optional<Driver> seat_driver(const Setup& setup, int seat, const Game& game, BotTerms terms);

/// Plays the given moves, each in the JSON of `Seen::describe`, and then waits.
Driver make_scripted_driver(std::vector<std::string_view> moves, Pace pace);

}  // namespace ochi
