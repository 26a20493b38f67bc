#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/reward.hpp"
#include "players/roster.hpp"

// Matches as a program that learns or searches meets them: numbers in, and one action out.
namespace ochi::agents {

/// A seat that the caller plays.
inline constexpr std::string_view agent_player = "agent";

/// What is empty takes its default.
struct TaskRequest {
  std::string game;
  std::string mode{};
  /// The other seats' players in order, or one player for them all. Default: the mode's usual ones.
  std::vector<std::string> rivals{};
  /// With no `rivals`, or with one: how many seats there are.
  std::optional<int> seat_count{};
  /// The agent's.
  int seat = 0;
  /// The usual rivals are agents too.
  bool is_self_play = false;
  /// As in `Request`.
  std::vector<std::string> options{};
  std::string position{};
  bool uses_buttons = false;
  /// An action that is not legal stands for one that is, by chance, and is no Error.
  bool replaces_illegal = false;
  /// Default: the result between two seats, and else the score.
  RewardWeights reward{};
  int think_ms = 0;
  /// No seat begins its moves closer together than this, on average.
  int ticks_per_move = 0;
};

/// What all episodes of an environment have in common.
class Task {
 public:
  /// Throws an Error that names the bad part.
  Task(const TaskRequest& request, Catalogue catalogue);

  /// With seed zero.
  const Setup& setup() const { return setup_; }
  Catalogue catalogue() const { return catalogue_; }
  const Mode& mode() const { return *mode_; }
  int seat_count() const { return static_cast<int>(seats_.size()); }
  int agent_seat() const { return agent_seat_; }
  bool is_agent(int seat) const { return setup_.seats[seat].player == agent_player; }
  bool uses_buttons() const { return uses_buttons_; }
  bool replaces_illegal() const { return replaces_illegal_; }
  const BotTerms& bot_terms() const { return bot_terms_; }

  const Game& game(int seat) const { return *seats_[seat].game; }
  const Reward& reward(int seat) const { return seats_[seat].reward; }
  std::span<const std::optional<int>> buttons(int seat) const { return seats_[seat].buttons; }
  int action_count(int seat) const;
  /// The seats whose boards it observes: its own, and then the others in the order of play.
  std::span<const int> observed_seats(int seat) const { return seats_[seat].observed; }
  int board_size(int seat) const { return seats_[seat].board_size; }
  int observation_size(int seat) const;

 private:
  struct Seat {
    const Game* game;
    Reward reward;
    std::vector<std::optional<int>> buttons;
    int board_size;
    std::vector<int> observed{};
  };

  Setup setup_;
  Catalogue catalogue_;
  const Mode* mode_;
  std::vector<Seat> seats_;
  int agent_seat_;
  BotTerms bot_terms_;
  bool uses_buttons_;
  bool replaces_illegal_;
};

/// Of the episode that follows one, where none is given.
constexpr std::uint64_t next_episode_seed(std::uint64_t seed) { return Random(seed, 1U << 31).next(); }

}  // namespace ochi::agents
