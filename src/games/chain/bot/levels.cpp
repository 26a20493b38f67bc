#include "games/chain/bot/levels.hpp"

#include "games/chain/bot/futures.hpp"
#include "games/chain/bot/rival.hpp"
#include "games/chain/bot/tuned.hpp"
#include "games/chain/play/tuning.hpp"
#include "games/chain/rules/solver.hpp"
#include "games/chain/seen.hpp"
#include "match/ladder.hpp"
#include "search/weights.hpp"

namespace ochi::chain {
namespace {

constexpr int parents_per_ms = 470;
constexpr int usual_think_ms = 8;
constexpr int ticks_thinking_in_haste = 8;
/// At the usual budget, while pairs fall slowly enough, so that a frame stays short without AVX-512 too.
constexpr int ticks_thinking_at_leisure = 18;
constexpr int great_chain_score = 100'000;

struct Skill {
  /// The pairs that it looks at. Those past the previews are made up.
  int depth;
  int width;
  int blur;
  /// The chain that it fires when nothing presses.
  Outcome ambition;
  /// It answers an attack with a chain of its own.
  bool watches;
  /// With more than one, it goes by the chains that they fire, and not by the field that it builds.
  int futures = 1;
  Weights weights = tuned;
  int points_per_link = 0;
  bool takes_its_time = false;
};

class Cpu final : public Adviser {
 public:
  Cpu(const Skill& skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

  void begin(Sight sight) override {
    const Scene& scene = scene_of(*sight.own);
    choose_among(reachable(scene.field.heights(), scene.pair.pose()), sight);
    if (scene.terms.goal == 0) return;
    const Solutions solutions = solve(scene.field, scene.pairs_in_sight(), scene.terms.goal, scene.pair.pose());
    if (solutions.count > 0) best_ = {solutions.shortest[0].number(), 0};
  }
  void begin_with(Sight sight, Move move) override { choose_among(1U << move, sight); }

  std::optional<Move> think() override {
    if (!best_) {
      const int states = std::max(skill_.width * skill_.depth / ticks_thinking_, parents_per_ms / 4 / skill_.futures);
      if (!futures_ || !futures_->run(states)) return std::nullopt;
      best_ = futures_->firing();
      if (!best_) best_ = skill_.futures > 1 ? futures_->most_fruitful() : futures_->best_built();
    }
    return best_->first_move;
  }

  /// Of the field that it builds, less the nuisance that would fall on it; or of the chain that it fires.
  int worth() const override {
    if (!best_ || !futures_) return 0;
    if (!futures_->firing()) return std::max(best_->score + unanswered_ * skill_.weights.nuisance, worth_of_loss);
    // A field that holds a chain is worth some more than its links, and firing it must not count as a loss.
    constexpr int links_for_field = 6;
    int links = 1;
    while (plain_score(links + 1) <= best_->score) ++links;
    return (links + links_for_field) * points_per_unit;
  }

 private:
  void choose_among(Placements moves, const Sight& sight) {
    const Scene& scene = scene_of(*sight.own);
    const Outcome wanted = ambition(sight);
    Aim aim = skill_.watches ? aim_against(sight, wanted, skill_.weights) : Aim{wanted, preview_count + 1};
    aim.points_per_link += skill_.points_per_link;
    const Planner::Brief brief{skill_.weights, scene.pairs_in_sight(), moves, aim, skill_.blur, random_.next()};
    futures_.emplace(scene.field, brief, scene.terms.palette, skill_.futures, std::min(skill_.depth, aim.deadline),
                     skill_.width);
    const bool has_time = skill_.takes_its_time && fall_per_tick(scene.level) * ticks_thinking_at_leisure <= 1;
    ticks_thinking_ = has_time ? ticks_thinking_at_leisure : ticks_thinking_in_haste;
    best_.reset();
    unanswered_ = aim.nuisance;
  }

  /// A full field settles for less, and other games leave no time for a long chain.
  Outcome ambition(const Sight& sight) const {
    const auto is_foreign = [](const auto& rival) { return dynamic_cast<const SeenField*>(rival.get()) == nullptr; };
    if (std::ranges::any_of(sight.rivals, is_foreign))
      return {skill_.futures > 1 ? 5 : std::min(skill_.ambition.chain, 5), 0};
    const int blobs = scene_of(*sight.own).field.count();
    const int room = blobs < 64 ? longest_chain : blobs < 68 ? 10 : 6;
    return {std::min(skill_.ambition.chain, room), skill_.ambition.score};
  }

  Skill skill_;
  Random random_;
  std::optional<Futures> futures_;
  std::optional<Futures::Line> best_;
  int unanswered_ = 0;
  int ticks_thinking_ = ticks_thinking_in_haste;
};

constexpr Ladder<Skill> ladder{{{{80, 22}, {1, 1, 1500, {1}, false}},
                                {{53, 15}, {1, 1, 600, {3}, false}},
                                {{36, 11}, {2, 4, 300, {5}, true}},
                                {{23, 8}, {3, 10, 0, {7}, true}},
                                {{12, 5}, {6, 30, 0, {10}, true}}}};

Skill strongest_skill(int think_ms) {
  if (think_ms == 0) think_ms = usual_think_ms;
  const int depth = think_ms < 20 ? 14 : 16;
  constexpr int most_futures = 16;
  int futures = 2;
  while (futures < most_futures && futures * futures < 3 * think_ms) ++futures;
  const int width = think_ms * parents_per_ms / (depth * futures);
  return {.depth = depth,
          .width = width,
          .blur = 0,
          .ambition = {1, great_chain_score},
          .watches = true,
          .futures = futures,
          .takes_its_time = think_ms == usual_think_ms};
}

}  // namespace

std::vector<Bot> bots() { return ladder_bots<Cpu, ladder, strongest_skill>(); }

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  Skill skill = strongest_skill(think_ms);
  skill.weights = weights_from<Weights>(weights);
  return std::make_unique<Cpu>(skill, seed);
}

std::unique_ptr<Adviser> make_adviser() {
  return std::make_unique<Cpu>(Skill{3, 200, 0, {10}, true, 1, tuned, points_per_unit * 3 / 2}, 0);
}

}  // namespace ochi::chain
