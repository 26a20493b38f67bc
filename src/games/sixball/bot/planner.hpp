#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/hash.hpp"
#include "games/sixball/bot/evaluation.hpp"
#include "games/sixball/seen.hpp"

namespace ochi::sixball {

/// The choice of a placement, as a problem for `BeamSearch`.
class Planner {
 public:
  struct State {
    QuietWell well;
    /// Points for what the moves so far have sent.
    int gained = 0;
    int ply = 0;
  };

  /// What is known at a decision, and how it is to be judged.
  struct Brief {
    const Weights* weights;
    /// The falling piece and, for a bot that looks at it, the next.
    InlineVector<Piece, 2> pieces;
    std::vector<Move> moves;
    int incoming = 0;
    /// Each position is misjudged by up to this many points, in a way that `salt` fixes.
    int blur = 0;
    std::uint64_t salt = 0;
  };

  static constexpr std::size_t batch = 1;

  explicit Planner(Brief brief) : brief_(std::move(brief)) {}

  int depth() const { return brief_.pieces.size(); }

  template <class Emit>
  void expand(std::span<const State> states, int ply, Emit emit) const {
    const State& state = states.front();
    if (is_over_the_line(state.well.pile())) return;
    // Of two equal attacks the earlier is better: it is certain, and the other player has less time.
    const int points_per_ball_sent = brief_.weights->attack * (16 - ply) / 16;
    for (const Move move : brief_.moves) {
      State child{state.well, state.gained, ply + 1};
      child.gained += points_per_ball_sent * child.well.place(brief_.pieces[ply], placement_of(move)).attack;
      emit(0, move, child);
    }
  }

  static std::uint64_t key(const State& state) {
    std::uint64_t key = state.gained + state.ply;
    for (const LowCells& plane : state.well.pile().by_colour) {
      key = scramble(key + plane.words[0] + scramble(plane.words[1] + plane.words[2]));
    }
    return key;
  }

  int score(const State& state) const {
    constexpr int loss = -100'000'000;
    if (is_over_the_line(state.well.pile())) return loss + state.gained;
    const int error = brief_.blur == 0 ? 0 : Random(key(state), brief_.salt).below(brief_.blur);
    return state.gained + error + evaluate(resized<Bits128>(state.well.pile()), brief_.incoming, *brief_.weights);
  }

 private:
  Brief brief_;
};

}  // namespace ochi::sixball
