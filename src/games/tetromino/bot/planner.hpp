#pragma once

#include <vector>

#include "games/tetromino/bot/lanes.hpp"
#include "games/tetromino/bot/weights.hpp"
#include "games/tetromino/play/packing.hpp"
#include "games/tetromino/rules/reach.hpp"
#include "search/beam.hpp"

namespace ochi::tetromino {

/// What a bot has made out on the other board.
struct Rival {
  /// Of its stack, with the garbage that it cannot cancel; or less, by what it has ready.
  int rows = 0;
  /// What it is about to send.
  int threat = 0;
};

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
  std::optional<Rival> rival{};
};

struct Skill {
  Weights weights;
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
    int score = 0;
    Streak streak;
    std::int16_t rows_waiting = 0;
    /// Garbage is only counted, since its holes are not known.
    std::uint8_t rows_risen = 0;
    std::uint8_t rows_sent = 0;
    std::uint8_t height = 0;
    std::uint8_t ply = 0;
    Piece spare{};
    bool has_lost = false;
  };

  static constexpr std::size_t batch = Rack::widest_vector;
  static constexpr std::size_t states_per_thread = 2 * batch;

  /// `salt` fixes how positions are misjudged.
  static BeamSearch<Planner> start(Outlook outlook, const Skill& skill, std::uint64_t salt = 0);

  int depth() const { return std::clamp(static_cast<int>(queue_.size()), 1, skill_.depth); }

  template <class Emit>
  void expand(std::span<const State> states, int ply, Emit emit) {
    std::array<State, lane_count> children;
    for (std::span<const Choice> left = list_moves(states, ply); !left.empty();) {
      const std::size_t count = std::min(left.size(), children.size());
      for (std::size_t at = 0; at < count; ++at) children[at] = after(states[left[at].index], left[at].placement);
      set_scores(std::span(children).first(count));
      for (std::size_t at = 0; at < count; ++at) {
        if (children[at].score >= emit.floor()) emit(left[at].index, packed(left[at].placement), children[at]);
      }
      left = left.subspan(count);
    }
  }

  static std::uint64_t key(const State& state);
  static int score(const State& state) { return state.score; }

 private:
  struct Choice {
    std::size_t index;
    Placement placement;
  };

  Planner(Outlook outlook, const Skill& skill, std::uint64_t salt);

  std::span<const Choice> list_moves(std::span<const State> states, int ply);
  void add_moves(std::span<const State> states, int ply, Piece piece);
  State after(const State& state, const Placement& placement) const;
  int incoming(const State& state) const;
  int score_without_heap(const State& state) const;
  void set_scores(std::span<State> states) const;

  std::vector<Piece> queue_;
  std::vector<Placement> first_moves_;
  Skill skill_;
  std::uint64_t salt_;
  std::optional<Rival> rival_;
  /// By ply, in 1024ths.
  std::vector<int> share_of_gain_;
  Rack rack_;
  std::vector<Choice> choices_;
};

}  // namespace ochi::tetromino
