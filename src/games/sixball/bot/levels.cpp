#include "games/sixball/bot/levels.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/sixball/bot/planner.hpp"
#include "games/sixball/bot/weights.hpp"
#include "match/usual.hpp"
#include "search/beam.hpp"

namespace ochi::sixball {
namespace {

/// About a quarter of a millisecond.
constexpr int nodes_per_tick = 1000;
constexpr int nodes_per_ms = 4000;
constexpr int nodes_per_parent = 192;

struct Skill {
  const Weights* weights;
  /// How many first moves it follows up with the next piece. Zero does not look at that piece.
  int width;
  int blur;
  /// Per cent of the moves that it thinks of at all.
  int awareness;
};

class Cpu final : public Brain {
 public:
  Cpu(Skill skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

  void begin(Sight sight) override {
    const Scene& scene = scene_of(*sight.own);
    Planner::Brief brief{skill_.weights, {scene.piece.colours()}, sight.own->legal_moves(), scene.balls_waiting(),
                         skill_.blur,    random_.next()};
    if (skill_.width > 0) brief.pieces.push_back(scene.next);
    random_.shuffle(brief.moves);
    brief.moves.resize(brief.moves.size() * skill_.awareness / 100);
    // The search keeps the first of equal moves, so those that take the fewest presses go first.
    const Placement start = scene.piece.placement();
    std::ranges::sort(brief.moves, {},
                      [&](Move move) { return std::pair(presses_between(start, placement_of(move)), move); });
    search_.emplace(Planner(std::move(brief)), Planner::State{QuietWell(scene.well)}, skill_.width);
  }

  std::optional<Move> think() override {
    if (!search_ || !search_->run(nodes_per_tick)) return std::nullopt;
    return search_->best_move();
  }

 private:
  static int presses_between(Placement from, Placement to) {
    const int turns = std::abs(to.turn - from.turn);
    const Side arrives = to.x == from.x ? from.lean : to.x < from.x ? Side::left : Side::right;
    return std::min(turns, turn_count - turns) + std::abs(to.x - from.x) + (arrives == to.lean ? 0 : 2);
  }

  Skill skill_;
  Random random_;
  std::optional<BeamSearch<Planner>> search_;
};

constexpr std::array<Skill, 5> skills{{{&gatherer, 0, 400, 3},
                                       {&gatherer, 0, 0, 30},
                                       {&builder, 0, 900, 12},
                                       {&builder, 0, 300, 50},
                                       {&builder, 12, 0, 100}}};

template <int level>
std::unique_ptr<Brain> make_level(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<Cpu>(skills[level - 1], seed);
}

std::unique_ptr<Brain> make_strongest(std::uint64_t seed, int think_ms) {
  const int width = think_ms == 0 ? nodes_per_parent : think_ms * nodes_per_ms / nodes_per_parent;
  return std::make_unique<Cpu>(Skill{&builder, width, 0, 100}, seed);
}

}  // namespace

std::vector<Bot> bots() {
  return usual_bots({{{{130, 20}, make_level<1>},
                      {{90, 15}, make_level<2>},
                      {{65, 12}, make_level<3>},
                      {{45, 9}, make_level<4>},
                      {{25, 7}, make_level<5>},
                      {{0, 2}, make_strongest}}});
}

}  // namespace ochi::sixball
