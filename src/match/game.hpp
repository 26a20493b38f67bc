#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "match/board.hpp"
#include "match/brain.hpp"
#include "match/protocol.hpp"
#include "match/setup.hpp"

// The table that a game fills in. Menus, replays, the command line and the all-games tests are driven by it.
namespace ochi {

/// A whole number from 0 to `labels.size() - 1`, which starts at `initial`.
struct Option {
  /// Where menus offer it: once for a match, for each of its seats, or among each person's settings for all modes.
  enum class Scope : std::uint8_t { match, seat, person };

  std::string_view id;
  Text name;
  Text about;
  std::vector<Text> labels;
  int initial = 0;
  Scope scope = Scope::match;
  /// Any other value than the initial one makes scores unfit to compare, so it keeps its own records.
  bool splits_records = true;
  /// It gives one side a head start, so a match that uses it is not rated.
  bool is_handicap = false;

  int value_in(const Options& options) const;
  /// Throws an Error for a value that it cannot have.
  void check(int value) const;
};

/// The ids of the modes that have something. Empty stands for all.
using ModeIds = std::span<const std::string_view>;

inline bool includes(ModeIds modes, std::string_view mode) {
  return modes.empty() || std::ranges::contains(modes, mode);
}

/// A button. Its role gives it default keys and an icon, so that like actions feel alike in every game.
struct Action {
  /// In their order on screen.
  enum class Role : std::uint8_t {
    left,
    right,
    up,
    down,
    hold,
    turn_left,
    half_turn,
    turn_right,
    drop,
    select,
    cancel,
    skill,
    stir,
    guide,
    /// The window answers it with the coach's move, and keeps it from the board.
    hint,
    /// The same, where turning and dropping have its usual keys.
    spare_hint
  };

  std::string_view id;
  Text name;
  Role role;
  /// The id of an option of every mode, without which it does nothing.
  std::string_view needs{};
  ModeIds modes{};
  /// A finger does the same on the board itself, so it gets no button.
  bool is_for_keys = false;
  /// A tap within one tick does nothing.
  bool must_be_held = false;

  bool is_hint() const { return role >= Role::hint; }
};

struct Mode {
  /// What a person's results in this mode are kept as.
  enum class Record : std::uint8_t { none, score, time, wins, stages };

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
  /// Menus offer the editor of the game's look, for its starting position.
  bool has_editor = false;
  /// The option that picks one of a series of set tasks, where its record is which of them are solved.
  const Option* stages = nullptr;
  /// All seats play on one board, not on one each.
  bool shares_board = false;
  /// Where nothing is against the clock, play can start at once.
  bool has_countdown = true;
  /// A solo game that is saved as it goes, by `Board::bookmark`. It need not come to an end.
  bool can_resume = false;
  /// What it is called online, where the server offers it.
  Text online_name{};

  bool is_online() const { return !online_name.english.empty(); }
};

/// A figure on the results screen.
struct Stat {
  std::string_view id;
  Text name;
  /// Over several rounds the best one counts, not the sum.
  bool is_best = false;
  /// Above zero, it is shown as a rate: so many for this number of ticks.
  int per_ticks = 0;
  /// The arena lists it under this key, game by game.
  std::string_view list_id{};
  ModeIds modes{};

  double value_of(int count, int ticks) const {
    return per_ticks > 0 ? 1.0 * count * per_ticks / std::max(ticks, 1) : count;
  }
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
  /// Where it is not the game's smallest.
  std::string_view mode{};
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
  virtual std::int64_t units_per_run() const { return size(); }
  /// Resolves every input from a fresh copy, and returns a checksum.
  virtual std::int64_t run() const = 0;
};

/// The text in which a game's players pass positions around.
struct Notation {
  Text copy_label;
  /// What it gives is also a starting position. Throws an Error where the notation cannot hold the board.
  std::string (*write)(const Seen& seen);
};

struct BoardSetup {
  const Mode& mode;
  /// The seats at this board.
  std::span<const SeatSetup> seats;
  /// The same for every board of a round, so that all get the same pieces.
  std::uint64_t seed;
};

struct Coaching;
struct Secrecy;
class SoloBoards;

struct Game {
  std::string_view id;
  Text name;
  Text about;
  /// Raised whenever the same inputs would give another match.
  int rules_version = 1;
  /// Games that attack can meet each other, in the modes that both have.
  AttackUnit attack_unit = AttackUnit::none;
  /// Between two boards of this game, attacks that would cross in flight cancel each other.
  bool attacks_clash = false;
  /// Online, a rival's board is shown late and not predicted, since a correction would move everything on it.
  bool shows_rivals_late = false;

  /// An input names an action by its position here.
  std::vector<Action> actions;
  /// The default for a number of seats is the first that takes it; one that can be resumed, only for lack of another.
  std::vector<Mode> modes;
  std::vector<Stat> stats;
  /// Weakest first. Every game has at least one bot and one lesson.
  std::vector<Bot> bots;
  std::vector<Lesson> lessons;
  Encoding encoding;
  std::vector<Protocol> protocols{};
  const Notation* notation = nullptr;
  /// For a game in which seats hide things from each other.
  const Secrecy* secrecy = nullptr;
  /// For hints and reviews.
  const Coaching* coaching = nullptr;
  /// The last of `bots`, with other weights. Throws an Error unless there are as many as its own.
  std::unique_ptr<Brain> (*make_tuned)(std::span<const int> weights, std::uint64_t seed, int think_ms) = nullptr;
  /// For a game that can step many boards faster than one at a time.
  std::unique_ptr<SoloBoards> (*make_solo_boards)(const BoardSetup& setup, int count) = nullptr;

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
const Option& find_option(std::span<const Option* const> options, std::string_view id);
const Mode& default_mode(const Game& game, int seat_count);
/// The first of those with the fewest seats.
const Mode& smallest_mode(const Game& game);

/// Those of all its modes, each id once.
std::vector<const Option*> options_of(const Game& game);
/// What an agent can tap, with no button first. Empty unless the game is in real time.
std::vector<std::optional<int>> buttons_of(const Game& game);
std::string_view button_name(const Game& game, std::optional<int> button);
bool can_meet(const Game& one, const Game& other);

/// The player's name in a match of `game`: with `GAME/` before it, where the seat plays another.
std::string qualified_player(const SeatSetup& seat, std::string_view game);
/// The way back.
std::pair<const Game*, std::string_view> split_player(Catalogue catalogue, const Game& game, std::string_view name);

/// Throws an Error unless the games can play it.
void validate(const Setup& setup, Catalogue catalogue);

}  // namespace ochi
