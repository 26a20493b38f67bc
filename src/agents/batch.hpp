#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "agents/episode.hpp"

namespace ochi::agents {

inline constexpr int max_batch_size = 1 << 16;

struct BatchTerms {
  int size = 1;
  int threads = 1;
  /// An episode is cut short after so many steps.
  int max_steps = max_match_ticks;
  /// Each game is a whole `Episode` with its inputs, which is slower.
  bool records = false;
};

/// Where a step writes: a row for each game.
struct Results {
  float* observations;
  double* rewards;
  bool* terminated;
  bool* truncated;
  int* scores;
  /// Not used with buttons, which are always legal.
  bool* masks;
};

/// Many episodes of one task, stepped together. The step after an episode's last starts the next, and ignores its
/// action.
class Batch {
 public:
  virtual ~Batch() = default;

  /// With a seed for each game, or with none to go on to the next episodes.
  void reset(std::span<const std::uint64_t> seeds, const Results& results);
  /// Throws an IllegalAction before any game has moved.
  void step(std::span<const std::int64_t> actions, const Results& results);
  /// Legal ones.
  void draw_actions(Random& random, std::span<std::int64_t> actions) const;
  /// Throws an Error unless it `records`.
  virtual const Episode& episode(int index) const;

  int size() const { return terms_.size; }
  const Task& task() const { return *task_; }

 protected:
  /// Where a game stands after a step, or after its start.
  struct Outcome {
    double earned;
    int score;
    bool is_over;
    bool is_cut_short;
  };

  /// What every kind of batch keeps of a game.
  struct Slot {
    std::uint64_t seed = 0;
    double earned = 0;
    int steps = 0;
    int action = 0;
    bool is_done = false;

    void report(const Outcome& now, int max_steps, const Results& results, int index) {
      const bool is_truncated = now.is_cut_short || steps >= max_steps;
      results.rewards[index] = steps == 0 ? 0 : now.earned - earned;
      earned = now.earned;
      is_done = now.is_over || is_truncated;
      results.terminated[index] = now.is_over && !now.is_cut_short;
      results.truncated[index] = is_truncated;
      results.scores[index] = now.score;
    }
  };

  Batch(std::shared_ptr<const Task> task, BatchTerms terms);

  /// Starts or steps the games from `first` up to `last`, by their slots.
  virtual void play(int first, int last, const Results& results) = 0;
  /// Empty where all actions are legal.
  virtual std::span<const int> legal_actions(int /*index*/) const { return {}; }
  virtual int accepted(int /*index*/, int action) const { return action; }

  /// The seed for a game that is done.
  std::uint64_t restart(int index) {
    Slot& slot = slots_[index];
    slot.steps = 0;
    return std::exchange(slot.seed, next_episode_seed(slot.seed));
  }

  std::shared_ptr<const Task> task_;
  BatchTerms terms_;
  std::vector<Slot> slots_;
  /// One past the last action. It stands in the slot of a game that starts its next episode.
  int restart_action_;

 private:
  void play_all(const Results& results);
  void require_start() const;

  bool has_started_ = false;
};

/// Throws an Error for terms past their limits.
std::unique_ptr<Batch> make_batch(std::shared_ptr<const Task> task, BatchTerms terms);

}  // namespace ochi::agents
