#include "games/match3/bot/adviser.hpp"

#include "games/match3/bot/campaign_choice.hpp"
#include "games/match3/bot/planner.hpp"
#include "games/match3/rules/tactics.hpp"
#include "games/match3/seen.hpp"
#include "match/averaging_adviser.hpp"

namespace ochi::match3 {
namespace {

class GemAdviser final : public AveragingAdviser {
 private:
  static constexpr std::uint64_t seed = 1;
  static constexpr int depth = 2;
  /// So that it does not advise putting off a great move for a trifle.
  static constexpr int patience = 85;

  Effort prepare(const Seen& seen) override {
    const Scene& scene = scene_of(seen);
    Random random(seed);
    planner_.reset();
    menu_move_.reset();
    if (const auto* quest = std::get_if<Quest>(&scene.referee); quest && quest->page != Quest::Page::fight) {
      menu_move_ = move_choosing(campaign_choice(*quest, random));
      return {1, most_choices};
    }
    if (const Fight* fight = scene.fight()) {
      duel_ = fight->duel;
      field_ = scene.gems.field();
      return {160, 100};
    }
    planner_.emplace(scene, Foresight{100, 1, depth, 0, tuned, patience}, random);
    return {256, 150};
  }

  int trial(Move move, int future) override {
    if (menu_move_) return move == menu_move_ ? 1 : 0;
    const Random luck(seed, future);
    return planner_ ? planner_->sample({move}, luck) : lead_with(duel_, field_, move, depth, luck);
  }

  std::optional<Move> menu_move_;
  std::optional<Planner> planner_;
  Duel duel_;
  Field field_;
};

}  // namespace

std::unique_ptr<Adviser> make_adviser() { return std::make_unique<GemAdviser>(); }

}  // namespace ochi::match3
