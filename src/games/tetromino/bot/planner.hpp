#pragma once

#include <memory>
#include <vector>

#include "games/tetromino/bot/weights.hpp"
#include "games/tetromino/play/packing.hpp"
#include "games/tetromino/rules/reach.hpp"
#include "search/beam.hpp"

namespace ochi::tetromino {

/// What a bot knows at a decision.
struct Outlook {
  Field field;
  std::optional<Piece> hold;
  /// From the piece in play on. Not empty.
  std::vector<Piece> queue;
  Streak streak;
  int rows_waiting = 0;
  /// The moves to choose from. Of equal ones, the earlier is taken.
  std::vector<Placement> placements;
};

struct Skill {
  const Weights* weights;
  /// The most pieces that it looks at, and the lines that it keeps at each.
  int depth;
  int width;
  /// Each position is misjudged by up to this many points.
  int blur = 0;
};

/// The choice of a placement, as a problem for `BeamSearch`. At each ply it holds two pieces: the next of the queue,
/// and a spare. One is placed and the other becomes the spare, which is all that a hold amounts to.
class Planner {
 public:
  struct State {
    Field field;
    /// Points for the moves so far.
    int gained = 0;
    Streak streak;
    std::int16_t rows_waiting = 0;
    std::uint8_t height = 0;
    std::uint8_t ply = 0;
    Piece spare{};
    bool has_lost = false;
  };

  static constexpr std::size_t batch = Rack::widest_vector;

  /// `salt` fixes how positions are misjudged.
  static BeamSearch<Planner> start(Outlook outlook, const Skill& skill, std::uint64_t salt = 0);

  int depth() const { return std::clamp(static_cast<int>(queue_.size()), 1, skill_.depth); }

  template <class Emit>
  void expand(std::span<const State> states, int ply, Emit emit) {
    for (const auto& [index, placement] : list_moves(states, ply)) {
      emit(index, packed(placement), after(states[index], placement));
    }
  }

  static std::uint64_t key(const State& state);
  int score(const State& state) const;

 private:
  struct Choice {
    std::size_t index;
    Placement placement;
  };

  Planner(std::vector<Piece> queue, std::vector<Placement> first_moves, const Skill& skill, std::uint64_t salt)
      : queue_(std::move(queue)), first_moves_(std::move(first_moves)), skill_(skill), salt_(salt) {}

  std::span<const Choice> list_moves(std::span<const State> states, int ply);
  void add_moves(std::span<const State> states, int ply, Piece piece);
  State after(const State& state, const Placement& placement) const;

  std::vector<Piece> queue_;
  std::vector<Placement> first_moves_;
  Skill skill_;
  std::uint64_t salt_;
  std::unique_ptr<Rack> rack_ = std::make_unique<Rack>();
  std::vector<Choice> choices_;
};

}  // namespace ochi::tetromino
