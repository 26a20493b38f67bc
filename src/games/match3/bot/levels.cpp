#include "games/match3/bot/levels.hpp"

#include "games/match3/bot/campaign_choice.hpp"
#include "games/match3/bot/planner.hpp"
#include "games/match3/rules/tactics.hpp"
#include "games/match3/seen.hpp"
#include "match/usual.hpp"
#include "search/weights.hpp"

namespace ochi::match3 {
namespace {

struct Skill {
  Foresight foresight;
  Tactics tactics;
};

class Cpu final : public Brain {
 public:
  Cpu(const Skill& skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

  void begin(Sight sight) override {
    const Scene& scene = scene_of(*sight.own);
    const auto* quest = std::get_if<Quest>(&scene.referee);
    planner_.reset();
    if (quest && quest->page != Quest::Page::fight) {
      move_ = move_choosing(campaign_choice(*quest, random_));
    } else if (const Fight* fight = scene.fight()) {
      move_ = best_turn(fight->duel, scene.gems.field(), skill_.tactics, random_);
    } else {
      planner_.emplace(scene, skill_.foresight, random_);
    }
  }

  std::optional<Move> think() override { return planner_ ? planner_->think() : move_; }

 private:
  Skill skill_;
  Random random_;
  Move move_ = 0;
  std::optional<Planner> planner_;
};

constexpr std::array<Skill, 5> skills{{{{15, 0, 0, 1500}, {1, 1, 2500}},
                                       {{40, 1, 0, 400}, {1, 1, 800}},
                                       {{65, 2, 0, 100}, {2, 1, 200}},
                                       {{100, 6, 0, 0}, {2, 2, 100}},
                                       {{100, 12, 1, 0}, {14, 2, 0}}}};

template <int level>
std::unique_ptr<Brain> make_level(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<Cpu>(skills[level - 1], seed);
}

std::unique_ptr<Brain> make_with(const Weights& weights, std::uint64_t seed, int think_ms) {
  constexpr int usual_think_ms = 2;
  const int ms = think_ms == 0 ? usual_think_ms : think_ms;
  return std::make_unique<Cpu>(Skill{{100, 50 * ms, 2, 0, weights}, {20 * ms, 2, 0}}, seed);
}

std::unique_ptr<Brain> make_strongest(std::uint64_t seed, int think_ms) { return make_with(tuned, seed, think_ms); }

}  // namespace

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  return make_with(weights_from<Weights>(weights), seed, think_ms);
}

std::vector<Bot> bots() {
  return usual_bots({{{{170, 30}, make_level<1>},
                      {{115, 22}, make_level<2>},
                      {{78, 16}, make_level<3>},
                      {{50, 12}, make_level<4>},
                      {{28, 8}, make_level<5>},
                      {{0, 2}, make_strongest}}});
}

}  // namespace ochi::match3
