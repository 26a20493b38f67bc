#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/inline_vector.hpp"
#include "match/game.hpp"

namespace ochi {

inline constexpr int countdown_ticks = 120;
inline constexpr int attack_flight_ticks = 42;
/// A match that gets this long (six hours) ends, and the best score wins.
inline constexpr int max_match_ticks = 6 * 60 * 60 * ticks_per_second;
inline constexpr int max_undo_steps = 200;

/// What the boards of a round are made from.
constexpr std::uint64_t round_seed(std::uint64_t match_seed, int round) { return Random(match_seed, round).next(); }

struct Flight {
  Attack attack;
  int from = 0;
  int to = 0;
  int due_tick = 0;

  void hash_into(Hasher& hasher) const { hasher.add(attack, from, to, due_tick); }
};

/// Seats, rounds, the tick count and attacks in flight. The same setup and inputs always give the same match.
class Match {
 public:
  enum class Phase : std::uint8_t { countdown, playing, round_over, finished };

  struct Seat {
    std::uint32_t held = 0;
    int rounds_won = 0;
    bool forfeited = false;
    /// The sum of the rounds before this one.
    Standing earlier;
    /// Of attacks from another game.
    int attack_change = 0;

    void hash_into(Hasher& hasher) const {
      hasher.add(held, rounds_won, forfeited, earlier);
      // Only where games meet, as stored replays of one game have it.
      if (attack_change != 0) hasher.add(attack_change);
    }
  };

  /// Everything but the boards.
  struct Progress {
    int tick = 0;
    int round = 0;
    Phase phase = Phase::countdown;
    int phase_start = 0;
    int undo_count = 0;
    /// Of the round that has just ended.
    std::optional<int> round_winner;
    InlineVector<Seat, max_seats> seats;
    std::vector<Flight> flights;
    /// The board at the start of each move so far, in modes that allow undo.
    std::vector<std::shared_ptr<const Bytes>> history;
  };

  struct Snapshot {
    Progress progress;
    std::vector<Bytes> boards;
  };

  /// Throws an Error for a setup that cannot be played.
  Match(Setup setup, Catalogue catalogue);
  /// One round at a shared board, which is given.
  Match(Setup setup, Catalogue catalogue, std::unique_ptr<Board> board);
  Match(const Match& other);
  Match(Match&&) = default;
  Match& operator=(const Match&) = delete;
  Match& operator=(Match&&) = default;
  ~Match() = default;

  /// Plays one tick, with a list of inputs for each seat. Does nothing once finished.
  void advance(std::span<const Inputs> inputs);

  Snapshot save() const;
  void load(const Snapshot& snapshot);
  std::uint64_t hash() const;

  const Setup& setup() const { return setup_; }
  const Mode& mode() const { return *mode_; }
  const Game& game(int seat) const { return *games_[seat]; }
  int seat_count() const { return static_cast<int>(games_.size()); }
  int board_count() const { return static_cast<int>(boards_.size()); }
  int board_of(int seat) const { return board_count() == 1 ? 0 : seat; }

  const Progress& progress() const { return progress_; }
  int tick() const { return progress_.tick; }
  Phase phase() const { return progress_.phase; }
  bool finished() const { return phase() == Phase::finished; }
  /// Whether the result stands, and only the pause after the last round is left.
  bool is_ending() const { return phase() == Phase::round_over && is_decided(); }
  /// Whether the seat's input reaches its board now.
  bool in_play(int seat) const {
    return phase() == Phase::playing && standings_[seat].state == Standing::State::playing;
  }
  /// Whether the board's time is passing. After a round, a survivor's last move is still played out.
  bool is_moving(int board) const;
  /// In this round.
  Standing standing(int seat) const { return standings_[seat]; }
  /// Over all rounds so far.
  Standing total(int seat) const;
  /// Nothing for a draw, a lost solo game or an unfinished match.
  std::optional<int> winner() const;

  /// `viewer` is a seat or `onlooker`.
  std::unique_ptr<const Seen> seen(int board, int viewer) const;
  std::unique_ptr<const Seen> own_board(int seat) const { return seen(board_of(seat), seat); }
  /// The same, but null where the seat faces no decision.
  std::unique_ptr<const Seen> board_to_decide(int seat) const;
  void encode(int board, int viewer, std::span<float> out) const;
  Sight sight(int seat) const;
  /// Those of the last tick that `viewer` may learn of.
  std::vector<Event> events_for(int viewer) const;
  std::string bookmark() const { return boards_[0]->bookmark(); }
  /// Names a rule that some board breaks, or is null.
  const char* broken_invariant() const;

 private:
  int place_at_board(int seat) const { return seat - board_of(seat); }
  int place_at(int board, int viewer) const;
  int seats_per_board() const { return board_count() == 1 ? seat_count() : 1; }
  /// After anything that may have changed a board, or a seat at it.
  void note_standings(int board);
  void enter(Phase phase);
  void set_up_round();
  /// Returns the inputs that are left for the board: those after the last undo.
  std::span<const Input> take_match_inputs(int seat, const Inputs& inputs);
  void undo();
  void play(std::span<const Controls> controls);
  void tick_board(int board, std::span<const Controls> controls);
  void send(Attack attack, int from);
  void judge_round();
  void wind_down();
  bool is_decided() const;

  Setup setup_;
  std::vector<const Game*> games_;
  const Mode* mode_ = nullptr;
  std::vector<std::unique_ptr<Board>> boards_;
  Progress progress_;
  /// They are asked for many times a tick.
  std::array<Standing, max_seats> standings_;
  std::vector<Event> events_;
};

}  // namespace ochi
