#include "coach/judge.hpp"

#include <algorithm>

namespace ochi {
namespace {

constexpr int appeal_think_ms = 8;

}  // namespace

Judge::Judge(const Game& game, const Decision& decision) : game_(game), decision_(decision) {
  const std::optional<Yardstick> yardstick = game.coaching->yardstick(*decision.sight.own);
  // Hands can do a few things that are no move of a bot's.
  if (!yardstick || !std::ranges::contains(decision.sight.own->legal_moves(), decision.played)) return;
  verdict_.yardstick = *yardstick;
  is_weighed_ = true;
  adviser_ = game.coaching->make_adviser();
  adviser_->begin(decision.sight);
  step_ = Step::finding_best;
}

bool Judge::work() {
  if (step_ == Step::done) return true;
  const std::optional<Move> move = step_ == Step::appealing ? champion_->think() : adviser_->think();
  if (!move) return false;
  if (step_ == Step::finding_best) {
    take_best(*move);
  } else if (step_ == Step::weighing_played) {
    take_played_worth(adviser_->worth());
  } else {
    if (*move == decision_.played) verdict_ = {verdict_.yardstick, *move, verdict_.value};
    step_ = Step::done;
  }
  return step_ == Step::done;
}

void Judge::take_best(Move best) {
  verdict_.best = best;
  best_worth_ = adviser_->worth();
  if (best == decision_.played) return take_played_worth(best_worth_);
  adviser_->begin_with(decision_.sight, decision_.played);
  step_ = Step::weighing_played;
}

void Judge::take_played_worth(int worth) {
  const Yardstick& yardstick = verdict_.yardstick;
  const auto in_units = [&](int points) { return static_cast<double>(points) / yardstick.points_per_unit; };
  step_ = Step::done;
  if (is_hopeless(worth)) {
    verdict_.loss = is_hopeless(best_worth_) ? 0 : yardstick.defeat;
    return;
  }
  verdict_.value = in_units(worth);
  verdict_.loss = std::clamp(in_units(best_worth_ - worth), 0.0, yardstick.defeat);
  if (!verdict_.is_mistake()) return;
  // The strongest CPU looks further, and a move that it would make too is no mistake.
  champion_ = game_.bots.back().make_brain(0, appeal_think_ms);
  champion_->begin(decision_.sight);
  step_ = Step::appealing;
}

}  // namespace ochi
