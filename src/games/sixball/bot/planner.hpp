#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/hash.hpp"
#include "games/sixball/bot/evaluation.hpp"
#include "games/sixball/seen.hpp"
#include "match/adviser.hpp"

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
    Judge judge;
    /// From the falling piece on, as far as the bot looks.
    InlineVector<Piece, 4> pieces;
    std::vector<Move> first_moves;
    std::vector<Move> later_moves;
    /// Each position is misjudged by up to this many points, in a way that `salt` fixes.
    int blur = 0;
    std::uint64_t salt = 0;
  };

  static constexpr std::size_t batch = 1;
  static constexpr std::size_t states_per_thread = 8;

  explicit Planner(Brief brief) : brief_(std::move(brief)) {}

  const Brief& brief() const { return brief_; }
  int depth() const { return brief_.pieces.size(); }

  template <class Emit>
  void expand(std::span<const State> states, int ply, Emit emit) const {
    for_each_child(states.front(), brief_.pieces[ply], ply == 0 ? brief_.first_moves : brief_.later_moves,
                   [&](Move move, const State& child) { emit(0, move, child); });
  }

  template <class Visit>
  void for_each_child(const State& state, const Piece& piece, std::span<const Move> moves, Visit visit) const {
    if (is_over_the_line(state.well.pile())) return;
    const int points_for_ball = brief_.judge.points_for_ball(state.ply);
    for (const Move move : moves) {
      State child{state.well, state.gained, state.ply + 1};
      child.gained += points_for_ball * child.well.place(piece, placement_of(move)).attack;
      visit(move, child);
    }
  }

  static std::uint64_t key(const State& state) {
    std::uint64_t key = state.gained;
    for (const LowCells& plane : state.well.pile().by_colour) {
      key = scramble(key + plane.words[0] + scramble(plane.words[1] + plane.words[2]));
    }
    return key;
  }

  int score(const State& state) {
    if (is_over_the_line(state.well.pile())) return worth_of_loss;
    const int error = brief_.blur == 0 ? 0 : Random(key(state), brief_.salt).below(brief_.blur);
    return state.gained + error + brief_.judge(resized<Bits128>(state.well.pile()));
  }

 private:
  Brief brief_;
};

}  // namespace ochi::sixball
