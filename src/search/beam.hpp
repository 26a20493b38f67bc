#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace ochi {

/// Beam search that can stop and go on. Its answer depends on the problem and the width, never on the slicing.
///
/// A `Problem` has:
/// - `State`, a cheap value;
/// - `int depth()`, the number of moves to look ahead;
/// - `expand(state, ply, emit)`, which calls `emit(move, child)` for each move, and for none where the game is over;
/// - `std::uint64_t key(state)`, equal for states that need to be looked at only once;
/// - `int score(state)`, higher being better, and comparable across plies.
template <class Problem>
class BeamSearch {
 public:
  using State = typename Problem::State;

  /// The root must have a move.
  BeamSearch(Problem problem, const State& root, int width)
      : problem_(std::move(problem)), width_(width), parents_{{root, 0, 0}} {}

  /// Looks at about `nodes` more states. True once the search is complete.
  bool run(int nodes) {
    while (nodes > 0 && ply_ < problem_.depth()) {
      nodes -= expand(parents_[next_parent_++]);
      if (next_parent_ == parents_.size()) finish_ply();
    }
    return ply_ >= problem_.depth();
  }

  int best_move() const { return parents_.front().first_move; }

 private:
  struct Node {
    State state;
    int score;
    int first_move;
  };

  int expand(const Node& parent) {
    int count = 1;
    problem_.expand(parent.state, ply_, [&](int move, const State& child) {
      ++count;
      const std::uint64_t key = problem_.key(child);
      std::uint64_t& slot = recent_keys_[key % recent_keys_.size()];
      if (slot == key) return;
      slot = key;
      const int score = problem_.score(child);
      if (children_.size() == kept() && score <= children_.back().score) return;
      // Of equal scores the earlier stays ahead, so no library's way of sorting can change the move.
      const auto place = std::ranges::upper_bound(children_, score, std::greater(), &Node::score);
      children_.insert(place, {child, score, ply_ == 0 ? move : parent.first_move});
      if (children_.size() > kept()) children_.pop_back();
    });
    return count;
  }

  void finish_ply() {
    // Where every line has ended, the best of the ply before stands.
    ply_ = children_.empty() ? problem_.depth() : ply_ + 1;
    if (!children_.empty()) parents_.swap(children_);
    children_.clear();
    next_parent_ = 0;
  }

  std::size_t kept() const { return ply_ + 1 == problem_.depth() ? 1 : width_; }

  Problem problem_;
  std::size_t width_;
  /// Both best first.
  std::vector<Node> parents_;
  std::vector<Node> children_;
  std::size_t next_parent_ = 0;
  int ply_ = 0;
  std::array<std::uint64_t, 1024> recent_keys_{};
};

}  // namespace ochi
