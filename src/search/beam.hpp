#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <vector>

#include "core/parallel.hpp"
#include "search/shortlist.hpp"

namespace ochi {

/// Beam search that can stop and go on. Its answer depends on the problem and the width, never on slices or threads.
///
/// A `Problem` is copied for each thread, and has:
/// - `State`, a cheap value;
/// - `int depth()`, the number of moves to look ahead;
/// - `batch`, the most states that it expands at once, and `states_per_thread`, enough to repay the start of one;
/// - `expand(states, ply, emit)`, which calls `emit(index, move, child)` for each move of each state, and for none
///   where the game is over;
/// - `int score(state)`, higher being better, and comparable across plies;
/// - `std::uint64_t key(state)`, equal for states that need to be looked at only once, and so have one score.
template <class Problem>
class BeamSearch {
 public:
  using State = typename Problem::State;

  struct Line {
    int first_move;
    int score;
  };

  /// The root must have a move. The last ply keeps `leaves` lines.
  BeamSearch(Problem problem, const State& root, int width, int leaves = 1)
      : depth_(problem.depth()), width_(std::max(width, 1)), leaves_(leaves), states_{root}, lines_{{0, 0}} {
    workers_.push_back({std::move(problem)});
    start_ply(workers_.front());
  }

  /// Expands about `budget` more states. True once the search is complete.
  bool run(int budget) {
    while (budget > 0 && ply_ < depth_) {
      const std::size_t count = std::min<std::size_t>(budget, states_.size() - next_);
      const std::size_t batches = (count + Problem::batch - 1) / Problem::batch;
      expand(batches);
      budget -= static_cast<int>(std::min<std::size_t>(batches * Problem::batch, budget));
      next_ += batches * Problem::batch;
      if (next_ >= states_.size()) finish_ply();
    }
    return ply_ >= depth_;
  }

  void finish() { run(std::numeric_limits<int>::max()); }

  /// Those of the deepest ply that has any, best first.
  std::span<const Line> lines() const { return lines_; }
  std::span<const State> states() const { return states_; }
  int best_move() const { return lines_.front().first_move; }
  /// By first move, the best score that was given to `Emit::end`.
  const std::map<int, int>& endings() const { return endings_; }

 private:
  /// Apart in memory, since each is written by another core.
  struct alignas(128) Worker {
    Problem problem;
    Shortlist<State> best{};
    /// Spares most repeated states their scoring.
    std::vector<std::uint64_t> recent_keys{};
    std::map<int, int> endings{};
  };

  class Emit {
   public:
    Emit(const BeamSearch& search, Worker& worker, std::size_t first)
        : worker_(&worker),
          parents_(search.ply_ == 0 ? nullptr : &search.lines_[first]),
          order_(std::uint64_t{first} << 32) {}

    void operator()(std::size_t index, int move, const State& child) {
      const std::uint64_t key = worker_->problem.key(child);
      std::uint64_t& recent = worker_->recent_keys[key & (worker_->recent_keys.size() - 1)];
      if (recent == key) return;
      recent = key;
      worker_->best.add({worker_->problem.score(child), first_move(index, move), ++order_, key}, child);
    }
    /// A child with a lower score need not be emitted.
    int floor() const { return worker_->best.floor(); }
    /// For a line that goes no further.
    void end(std::size_t index, int move, int score) { keep_best(worker_->endings, first_move(index, move), score); }

   private:
    int first_move(std::size_t index, int move) const { return parents_ ? parents_[index].first_move : move; }

    Worker* worker_;
    const Line* parents_;
    std::uint64_t order_;
  };

  static void keep_best(std::map<int, int>& scores, int move, int score) {
    int& best = scores.try_emplace(move, score).first->second;
    best = std::max(best, score);
  }

  void start_ply(Worker& worker) const {
    worker.best.reset(ply_ + 1 == depth_ ? leaves_ : width_);
    worker.recent_keys.assign(std::bit_ceil(std::clamp<std::size_t>(16 * width_, 1024, 1 << 16)), ~std::uint64_t{0});
  }

  void expand(std::size_t batches) {
    const std::size_t most_threads = std::min(batches, batches * Problem::batch / Problem::states_per_thread);
    const int threads = std::clamp(static_cast<int>(most_threads), 1, thread_share());
    while (std::ssize(workers_) < threads) start_ply(workers_.emplace_back(Worker{workers_.front().problem}));
    std::atomic<std::size_t> taken = 0;
    share_work(threads, [&](int number) {
      Worker& worker = workers_[number];
      for (std::size_t batch = taken++; batch < batches; batch = taken++) {
        const std::size_t first = next_ + batch * Problem::batch;
        const auto parents = states().subspan(first, std::min(Problem::batch, states_.size() - first));
        worker.problem.expand(parents, ply_, Emit(*this, worker, first));
      }
    });
  }

  void finish_ply() {
    Shortlist<State>& best = workers_.front().best;
    for (Worker& worker : workers_) {
      if (&worker.best != &best) best.add_all(worker.best);
      for (const auto& [move, score] : worker.endings) keep_best(endings_, move, score);
    }
    const auto kept = best.sorted();
    // Where every line has ended, the ply before stands.
    ply_ = kept.empty() ? depth_ : ply_ + 1;
    if (kept.empty()) return;
    states_.clear();
    lines_.clear();
    for (const auto& entry : kept) {
      states_.push_back(best.state(entry));
      lines_.push_back({entry.first_move, entry.score});
    }
    next_ = 0;
    for (Worker& worker : workers_) start_ply(worker);
  }

  int depth_;
  std::size_t width_;
  std::size_t leaves_;
  std::vector<Worker> workers_;
  std::vector<State> states_;
  std::vector<Line> lines_;
  std::map<int, int> endings_;
  std::size_t next_ = 0;
  int ply_ = 0;
};

}  // namespace ochi
