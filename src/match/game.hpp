#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "match/board.hpp"
#include "match/brain.hpp"
#include "match/setup.hpp"

// The table that a game fills in. Menus, replays, the command line and the all-games tests are driven by it.
namespace ochi {

/// A button. Its role gives it default keys and an icon, so that like actions feel alike in every game.
struct Action {
  enum class Role : std::uint8_t { left, right, down, turn_left, turn_right, drop };

  std::string_view id;
  Text name;
  Role role;
};

/// A whole number from 0 to `labels.size() - 1`, which starts at `initial`.
struct Option {
  std::string_view id;
  Text name;
  Text about;
  std::vector<Text> labels;
  int initial = 0;
  /// Menus offer it for each seat, not once for all.
  bool per_seat = false;
  /// Any other value than the initial one makes scores unfit to compare, so it keeps its own records.
  bool splits_records = true;

  int value_in(const Options& options) const;
};

struct Mode {
  /// What a person's results in this mode are kept as.
  enum class Record : std::uint8_t { none, score, wins };

  std::string_view id;
  Text name;
  Text about;
  /// The usual players, one for each seat.
  std::vector<std::string_view> players;
  int fewest_seats = 1;
  int most_seats = 1;
  std::vector<const Option*> options{};
  Record record = Record::none;
  bool allows_undo = false;
};

/// A figure on the results screen.
struct Stat {
  std::string_view id;
  Text name;
  /// Over several rounds the best one counts, not the sum.
  bool is_best = false;
};

struct Bot {
  std::string_view id;
  Text name;
  Pace pace;
  /// `think_ms` is only ever turned into a count of nodes; zero leaves the bot its own budget.
  std::unique_ptr<Brain> (*make_brain)(std::uint64_t seed, int think_ms);
};

/// A page of "how to play": a real solo match from a set position, with set moves.
struct Lesson {
  Text title;
  Text body;
  std::string_view position;
  /// Each in the JSON of `Seen::describe`.
  std::vector<std::string_view> moves;
};

/// Inputs of `ochi bench`, parsed once and run many times.
class Workload {
 public:
  virtual ~Workload() = default;

  virtual std::string_view unit() const = 0;
  virtual void add(const JsonReader& input) = 0;
  /// Adds inputs of its own, the same every time.
  virtual void add_samples() = 0;
  virtual int size() const = 0;
  /// Resolves every input from a fresh copy, and returns a checksum.
  virtual std::int64_t run() const = 0;
};

struct BoardSetup {
  const Mode& mode;
  /// The seats at this board.
  std::span<const SeatSetup> seats;
  /// The same for every board of a round, so that all get the same pieces.
  std::uint64_t seed;
};

struct Game {
  std::string_view id;
  Text name;
  Text about;
  /// Raised whenever the same inputs would give another match.
  int rules_version = 1;
  /// All seats play on one board, not on one each.
  bool shares_board = false;

  /// An input names an action by its position here.
  std::vector<Action> actions;
  /// The default for a number of seats is the first that takes it. Those must always come to an end.
  std::vector<Mode> modes;
  std::vector<Stat> stats;
  /// Weakest first. Every game has at least one bot and one lesson.
  std::vector<Bot> bots;
  std::vector<Lesson> lessons;

  /// Throws an Error for a starting position that it cannot use.
  std::unique_ptr<Board> (*make_board)(const BoardSetup& setup);
  /// Answers one line of `ochi sim`.
  Json (*simulate)(const JsonReader& input);
  std::unique_ptr<Workload> (*make_workload)();
};

using Catalogue = std::span<const Game* const>;

// These throw an Error that lists what there is.
const Game& find_game(Catalogue catalogue, std::string_view id);
const Mode& find_mode(const Game& game, std::string_view id);
const Option& find_option(const Mode& mode, std::string_view id);
const Mode& default_mode(const Game& game, int seat_count);
/// The first of those with the fewest seats.
const Mode& smallest_mode(const Game& game);

/// Throws an Error unless the games can play it.
void validate(const Setup& setup, Catalogue catalogue);

}  // namespace ochi
