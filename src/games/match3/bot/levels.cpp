#include "games/match3/bot/levels.hpp"

#include "games/match3/bot/campaign_choice.hpp"
#include "games/match3/bot/planner.hpp"
#include "games/match3/rules/tactics.hpp"
#include "games/match3/seen.hpp"
#include "match/ladder.hpp"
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

constexpr Ladder<Skill> ladder{{{{170, 30}, {{15, 0, 0, 1500}, {1, 1, 2500}}},
                                {{115, 22}, {{40, 1, 0, 400}, {1, 1, 800}}},
                                {{78, 16}, {{65, 2, 0, 100}, {2, 1, 200}}},
                                {{50, 12}, {{100, 6, 0, 0}, {2, 2, 100}}},
                                {{28, 8}, {{100, 12, 1, 0}, {14, 2, 0}}}}};

Skill strongest_skill(int think_ms) {
  constexpr int usual_think_ms = 2;
  const int ms = think_ms == 0 ? usual_think_ms : think_ms;
  return {{100, 50 * ms, 2, 0}, {20 * ms, 2, 0}};
}

}  // namespace

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  Skill skill = strongest_skill(think_ms);
  skill.foresight.weights = weights_from<Weights>(weights);
  return std::make_unique<Cpu>(skill, seed);
}

std::vector<Bot> bots() { return ladder_bots<Cpu, ladder, strongest_skill>(); }

}  // namespace ochi::match3
