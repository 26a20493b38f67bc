#include "games/dungeon/bot/levels.hpp"

#include "games/dungeon/bot/planner.hpp"
#include "games/dungeon/bot/tuned.hpp"
#include "games/dungeon/seen.hpp"
#include "match/usual.hpp"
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
    const int states = std::max(wits_.width * wits_.depth / most_ticks_thinking, nodes_per_ms / nodes_per_parent);
    return search_->run(states) ? std::optional(search_->best_move()) : std::nullopt;
  }

 private:
  Wits wits_;
  Random random_;
  Move card_ = 0;
  std::optional<BeamSearch<Planner>> search_;
};

constexpr std::array<Wits, 5> wits_by_level{
    {{1, 1, 200, false}, {2, 2, 150, false}, {2, 4, 30, true}, {3, 6, 0, true}, {5, 12, 0, true}}};

template <int level>
std::unique_ptr<Brain> make_adventurer(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<Adventurer>(wits_by_level[level - 1], seed);
}

std::unique_ptr<Brain> make_with(const Weights& weights, std::uint64_t seed, int think_ms) {
  constexpr int depth = 10;
  const int nodes = (think_ms == 0 ? usual_think_ms : think_ms) * nodes_per_ms;
  return std::make_unique<Adventurer>(Wits{depth, nodes / (nodes_per_parent * depth), 0, true, weights}, seed);
}

std::unique_ptr<Brain> make_champion(std::uint64_t seed, int think_ms) { return make_with(tuned, seed, think_ms); }

}  // namespace

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  return make_with(weights_from<Weights>(weights), seed, think_ms);
}

std::vector<Bot> bots() {
  return usual_bots({{{{48, 22}, make_adventurer<1>},
                      {{38, 16}, make_adventurer<2>},
                      {{30, 14}, make_adventurer<3>},
                      {{22, 12}, make_adventurer<4>},
                      {{16, 12}, make_adventurer<5>},
                      {{0, 2}, make_champion}}});
}

}  // namespace ochi::dungeon
