#pragma once

#include <span>

#include "games/dungeon/bot/evaluation.hpp"

namespace ochi::dungeon {

/// A problem for `BeamSearch`. What falls after the next drop comes from the root's seed, which the bot makes up.
class Planner {
 public:
  struct State {
    Run run;
    int worth = 0;
    /// Of all states on the way. Counting them makes a gain worth more the sooner it comes, so that none is put off.
    int earlier_worth = 0;
  };
  static constexpr std::size_t batch = 1;
  static constexpr std::size_t states_per_thread = 64;

  /// It misjudges each state by up to `blur`.
  Planner(const Run& root, const Weights& weights, int depth, int blur)
      : root_(root), weights_(weights), depth_(depth), blur_(blur), has_errand_(has_errand(root)) {}

  int depth() const { return depth_; }

  template <class Emit>
  void expand(std::span<const State> states, int /*ply*/, Emit emit) const {
    const State& parent = states[0];
    const bool goes_on = parent.run.phase == Phase::exploring && parent.run.floor == root_.floor;
    for (const Move move : goes_on ? legal_moves(parent.run) : Moves{wait_move}) {
      State child{parent.run, parent.worth, parent.earlier_worth + parent.worth};
      if (goes_on) {
        commit(child.run, move);
        child.worth = evaluate(child.run, root_, has_errand_, weights_);
        if (blur_ > 0) child.worth += Random(root_.seed, key(child)).below(blur_);
      }
      emit(0, move, child);
    }
  }

  // The same well by two ways is looked at twice only where the earlier worth differs much.
  static std::uint64_t key(const State& state) {
    const Run& run = state.run;
    return Hasher()
        .add(run.well.filled(), run.place.index() + cell_count * state.worth,
             state.earlier_worth / 64 + (std::int64_t{run.tally.turns} << 32))
        .value();
  }
  static int score(const State& state) { return state.worth + state.earlier_worth / 8; }

 private:
  Run root_;
  Weights weights_;
  int depth_;
  int blur_;
  bool has_errand_;
};

}  // namespace ochi::dungeon
