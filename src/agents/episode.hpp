#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "agents/input_log.hpp"
#include "agents/task.hpp"
#include "core/error.hpp"

namespace ochi::agents {

class IllegalAction : public Error {
 public:
  using Error::Error;
};

/// Throws an IllegalAction unless there is an action of that number.
void check_in_range(std::int64_t action, int action_count);

/// One match, which stands still whenever an agent must act. A move is played out with a press in each tick.
class Episode {
 public:
  enum class Memory : std::uint8_t { none, inputs };

  Episode(const std::shared_ptr<const Task>& task, std::uint64_t seed, Memory memory = Memory::inputs);
  /// A bot's mind cannot be copied, so in a copy every seat is an agent's.
  Episode(const Episode& other);
  Episode& operator=(const Episode&) = delete;
  /// From what `saved` gave. Throws an Error where that does not lead to the same match.
  static std::unique_ptr<Episode> restore(std::shared_ptr<const Task> task, std::string_view saved);
  /// As a copy would be.
  std::string saved() const;

  /// The seat that must act. Seats that must in the same tick are asked in order, and none sees another's choice.
  std::optional<int> turn() const { return turn_; }
  /// In no order. Empty once it is over.
  std::span<const int> legal_actions() const { return actions_; }
  /// The action that `act` would take. Throws an IllegalAction where it would refuse it.
  int accepted(std::int64_t action) const;
  /// Plays on to the next turn. Throws an Error when an outside program fails, and then takes no more actions.
  void act(std::int64_t action);
  Json describe(std::int64_t action) const;
  /// What a built-in player would do in this turn.
  int action_of(std::string_view player, std::uint64_t seed) const;

  void observe(int seat, std::span<float> out) const;
  double earned(int seat) const;
  bool is_over() const { return match_.finished() || match_.is_ending(); }
  /// It has reached the limit on a match's length, and not an end of its own.
  bool is_cut_short() const { return match_.tick() >= max_match_ticks; }

  const Task& task() const { return *task_; }
  const Match& match() const { return match_; }
  void call_after_each_tick(std::function<void()> watcher) { watcher_ = std::move(watcher); }
  /// Of the match so far, or with its closing pause once it is over.
  Replay replay() const;

 private:
  /// A move that is under way.
  struct Plan {
    int decision;
    Move move;
  };
  struct Sitter {
    std::optional<Driver> driver{};
    std::optional<Plan> plan{};
    /// Unlike the board's count, without those that the clock made.
    int moves_made = 0;
  };

  Episode(std::shared_ptr<const Task> task, const Setup& setup);
  void play_to_next_turn();
  /// Adds a seat's inputs for the coming tick. False where an agent must first say what they are.
  bool gather(int seat);
  bool is_early(int seat) const;
  void offer_moves(std::shared_ptr<const Seen> seen);
  void follow_plan(int seat, const Seen& seen);
  void advance();
  int seat_in_turn() const;
  Move move_for(int action) const;

  std::shared_ptr<const Task> task_;
  Match match_;
  std::vector<Sitter> sitters_;
  std::optional<InputLog> log_;
  std::function<void()> watcher_;

  /// For the coming tick: those of the seats before `next_seat_`.
  std::vector<Inputs> inputs_;
  int next_seat_ = 0;
  std::optional<int> turn_;
  /// What the seat in turn sees, and its actions with their moves.
  std::shared_ptr<const Seen> seen_;
  std::vector<int> actions_;
  std::vector<Move> moves_;
};

}  // namespace ochi::agents
