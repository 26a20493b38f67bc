#pragma once

#include <limits>
#include <vector>

#include "games/chain/bot/evaluation.hpp"
#include "games/chain/rules/pair.hpp"
#include "games/chain/rules/resolve.hpp"
#include "match/adviser.hpp"

namespace ochi::chain {

struct Aim {
  /// A chain of so many links and points is fired, if it comes within so many moves.
  Outcome wanted;
  int moves = 0;
  /// The points for each link, after the first, of a lesser chain within those moves.
  int points_per_link = 0;
  /// Nuisance that falls after so many moves, which ends all planning.
  int nuisance = 0;
  int deadline = std::numeric_limits<int>::max();
  /// Of the chains that are wanted, those with fewer points than this go by the field that they leave.
  int decisive = 0;
};

/// The choice of a placement, as a problem for `BeamSearch`. A chain that meets the aim ends its line with more than
/// `fired`. Any other is reported too, with less, and its line goes on.
class Planner {
 public:
  struct State {
    Field field;
    /// Points for the moves so far.
    int gained = 0;
    int value = 0;
  };

  /// What is known at a decision, and how it is to be judged.
  struct Brief {
    Weights weights;
    /// Those in sight, and then made-up ones, which show what a field could grow into.
    std::vector<Pair> pairs;
    Placements first_moves;
    Aim aim;
    /// Each position is misjudged by up to this many points, in a way that `salt` fixes.
    int blur = 0;
    std::uint64_t salt = 0;
  };

  static constexpr std::size_t batch = 16;
  static constexpr std::size_t states_per_thread = 128;
  static constexpr int fired = 100'000'000;

  explicit Planner(Brief brief) : brief_(std::move(brief)) {}

  int depth() const { return static_cast<int>(brief_.pairs.size()); }

  template <class Emit>
  void expand(std::span<const State> states, int ply, Emit emit) {
    list_children(states, ply);
    for (std::size_t index = 0; index < origins_.size(); ++index) {
      const auto [parent, move] = origins_[index];
      const Outcome outcome = outcomes_[index];
      const bool has_lost = is_lost(fields_[index]);
      int gained = states[parent].gained;
      if (outcome.chain > 0) {
        const int ending = has_lost ? 0 : worth_of_chain(outcome, prospects_[index], ply);
        emit.end(parent, move, ending);
        if (ending >= fired) continue;
        gained += (states[parent].field.count() + 2 - fields_[index].count()) * brief_.weights.waste;
        if (ply < brief_.aim.moves) gained += (outcome.chain - 1) * brief_.aim.points_per_link;
      }
      // A first move is emitted even where it loses, since there may be no other.
      if (has_lost && ply > 0) continue;
      const int value = has_lost ? worth_of_loss : gained + prospects_[index].worth;
      if (value + brief_.blur >= emit.floor()) emit(parent, move, State{fields_[index], gained, value});
    }
  }

  static std::uint64_t key(const State& state);
  int score(const State& state) const;

 private:
  struct Origin {
    std::uint8_t parent;
    std::uint8_t move;
  };

  void list_children(std::span<const State> states, int ply);
  int worth_of_chain(Outcome outcome, const Prospect& left, int ply) const;

  Brief brief_;
  std::vector<Origin> origins_;
  std::vector<Field> fields_;
  std::vector<Outcome> outcomes_;
  std::vector<Prospect> prospects_;
};

}  // namespace ochi::chain
