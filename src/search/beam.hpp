#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace ochi {

/// Beam search that can stop and go on. Its answer depends on the problem and the width, never on the slicing.
///
/// A `Problem` has:
/// - `State`, a cheap value;
/// - `int depth()`, the number of moves to look ahead;
/// - `batch`, the most states that it expands at once;
/// - `expand(states, ply, emit)`, which calls `emit(index, move, child)` for each move of each state, and for none
///   where the game is over;
/// - `std::uint64_t key(state)`, equal for states that need to be looked at only once;
/// - `int score(state)`, higher being better, and comparable across plies.
template <class Problem>
class BeamSearch {
 public:
  using State = typename Problem::State;

  /// The root must have a move.
  BeamSearch(Problem problem, const State& root, int width)
      : problem_(std::move(problem)),
        width_(std::max(width, 1)),
        parents_{root},
        first_moves_{0},
        recent_keys_(std::bit_ceil(std::clamp<std::size_t>(32 * width_, 1024, 1 << 16))) {}

  /// Looks at about `nodes` more states. True once the search is complete.
  bool run(int nodes) {
    while (nodes > 0 && ply_ < problem_.depth()) {
      nodes -= expand_batch();
      if (next_parent_ == parents_.size()) finish_ply();
    }
    return ply_ >= problem_.depth();
  }

  int best_move() const { return first_moves_.front(); }

 private:
  struct Entry {
    int score;
    int order;
    int first_move;
    /// Of its state, in `children_`.
    int slot;

    /// Of equal scores the earlier is ahead, so no library's way of sorting can change the move.
    bool operator<(const Entry& other) const {
      return score != other.score ? score > other.score : order < other.order;
    }
  };

  int expand_batch() {
    const std::size_t first = next_parent_;
    next_parent_ = std::min(first + Problem::batch, parents_.size());
    const int before = emitted_;
    problem_.expand(std::span<const State>(parents_).subspan(first, next_parent_ - first), ply_,
                    [&](std::size_t index, int move, const State& child) {
                      consider(child, ply_ == 0 ? move : first_moves_[first + index]);
                    });
    return 1 + emitted_ - before;
  }

  void consider(const State& child, int first_move) {
    ++emitted_;
    const std::uint64_t key = problem_.key(child);
    std::uint64_t& recent = recent_keys_[key & (recent_keys_.size() - 1)];
    if (recent == key) return;
    recent = key;
    Entry entry{problem_.score(child), emitted_, first_move, static_cast<int>(kept_.size())};
    if (kept_.size() < (ply_ + 1 == problem_.depth() ? 1 : width_)) {
      children_.push_back(child);
      kept_.push_back(entry);
    } else if (entry < kept_.front()) {
      std::pop_heap(kept_.begin(), kept_.end());
      entry.slot = kept_.back().slot;
      children_[entry.slot] = child;
      kept_.back() = entry;
    } else {
      return;
    }
    std::push_heap(kept_.begin(), kept_.end());
  }

  void finish_ply() {
    // Where every line has ended, the best of the ply before stands.
    ply_ = kept_.empty() ? problem_.depth() : ply_ + 1;
    if (kept_.empty()) return;
    std::sort_heap(kept_.begin(), kept_.end());
    parents_.clear();
    first_moves_.clear();
    for (const Entry& entry : kept_) {
      parents_.push_back(children_[entry.slot]);
      first_moves_.push_back(entry.first_move);
    }
    kept_.clear();
    children_.clear();
    next_parent_ = 0;
    emitted_ = 0;
  }

  Problem problem_;
  std::size_t width_;
  /// Both best first.
  std::vector<State> parents_;
  std::vector<int> first_moves_;
  /// A heap, with the worst in front.
  std::vector<Entry> kept_;
  std::vector<State> children_;
  std::vector<std::uint64_t> recent_keys_;
  std::size_t next_parent_ = 0;
  int emitted_ = 0;
  int ply_ = 0;
};

}  // namespace ochi
