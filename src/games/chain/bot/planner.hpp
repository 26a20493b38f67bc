#pragma once

#include "games/chain/bot/evaluation.hpp"
#include "games/chain/rules/pair.hpp"

namespace ochi::chain {

/// The choice of a placement, as a problem for `BeamSearch`.
class Planner {
 public:
  struct State {
    Field field;
    /// Points for the moves so far.
    int gained = 0;
    int value = 0;
    int ply = 0;
    /// It has fired, or lost.
    bool is_final = false;
  };

  /// What is known at a decision, and how it is to be judged.
  struct Brief {
    const Weights* weights;
    /// Those in sight, and then made-up ones, which show what a field could grow into.
    std::vector<Pair> pairs;
    Placements first_moves;
    /// A chain of so many links and points is fired, if it comes within so many moves.
    Outcome wanted;
    int moves_to_fire;
    /// Each position is misjudged by up to this many points, in a way that `salt` fixes.
    int blur = 0;
    std::uint64_t salt = 0;
  };

  static constexpr std::size_t batch = 2;

  explicit Planner(Brief brief) : brief_(std::move(brief)), judge_(*brief_.weights) {}

  int depth() const { return static_cast<int>(brief_.pairs.size()); }

  template <class Emit>
  void expand(std::span<const State> states, int ply, Emit emit) {
    list_children(states, ply);
    for (const Child& child : children_) emit(child.parent, child.move, child.state);
  }

  static std::uint64_t key(const State& state);
  static int score(const State& state) { return state.value; }

 private:
  struct Child {
    std::size_t parent;
    int move;
    State state;
  };

  void list_children(std::span<const State> states, int ply);

  Brief brief_;
  Judge judge_;
  std::vector<Child> children_;
  std::vector<Field> fields_;
  std::vector<Outcome> outcomes_;
  std::vector<int> values_;
};

}  // namespace ochi::chain
