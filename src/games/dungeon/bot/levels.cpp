#include "games/dungeon/bot/levels.hpp"

#include "games/dungeon/bot/planner.hpp"
#include "games/dungeon/bot/tuned.hpp"
#include "games/dungeon/seen.hpp"
#include "match/ladder.hpp"
#include "search/beam.hpp"
#include "search/weights.hpp"

namespace ochi::dungeon {
namespace {

constexpr int nodes_per_parent = 5;
constexpr int nodes_per_ms = 2500;
constexpr int usual_think_ms = 2;
constexpr int most_ticks_thinking = 10;

struct Wits {
  int depth;
  int width;
  int blur;
  /// Otherwise it takes any card.
  bool weighs_cards;
  Weights weights = tuned;
};

class Adventurer final : public Brain {
 public:
  Adventurer(const Wits& wits, std::uint64_t seed) : wits_(wits), random_(seed) {}

  void begin(Sight sight) override {
    Run run = scene_of(*sight.own).run;
    run.seed = random_.next();
    search_.reset();
    if (run.phase == Phase::exploring) {
      search_.emplace(Planner(run, wits_.weights, wits_.depth, wits_.blur), Planner::State{run}, wits_.width);
    } else {
      card_ = wits_.weighs_cards && run.phase != Phase::choosing_hero ? best_card(run) : random_.pick(legal_moves(run));
    }
  }

  std::optional<Move> think() override {
    if (!search_) return card_;
    const int states = std::max(wits_.width * wits_.depth / most_ticks_thinking, nodes_per_ms / nodes_per_parent / 2);
    return search_->run(states) ? std::optional(search_->best_move()) : std::nullopt;
  }

 private:
  Wits wits_;
  Random random_;
  Move card_ = 0;
  std::optional<BeamSearch<Planner>> search_;
};

constexpr Ladder<Wits> ladder{{{{48, 22}, {1, 1, 200, false}},
                               {{38, 16}, {2, 2, 150, false}},
                               {{30, 14}, {2, 4, 30, true}},
                               {{22, 12}, {3, 6, 0, true}},
                               {{16, 12}, {5, 12, 0, true}}}};

Wits sharpest_wits(int think_ms) {
  constexpr int depth = 10;
  const int nodes = (think_ms == 0 ? usual_think_ms : think_ms) * nodes_per_ms;
  return {depth, nodes / (nodes_per_parent * depth), 0, true};
}

}  // namespace

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  Wits wits = sharpest_wits(think_ms);
  wits.weights = weights_from<Weights>(weights);
  return std::make_unique<Adventurer>(wits, seed);
}

std::vector<Bot> bots() { return ladder_bots<Adventurer, ladder, sharpest_wits>(); }

}  // namespace ochi::dungeon
