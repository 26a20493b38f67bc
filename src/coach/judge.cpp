#include "coach/judge.hpp"

#include <algorithm>

namespace ochi {
namespace {

bool is_lost(int worth) { return worth <= worth_of_loss / 2; }

}  // namespace

Judge::Judge(const Coaching& coaching, const Decision& decision)
    : decision_(decision), yardstick_(coaching.yardstick(*decision.sight.own)) {
  // Hands can do a few things that are no move of a bot's.
  if (!yardstick_ || std::ranges::count(decision.sight.own->legal_moves(), decision.played) == 0) return;
  adviser_ = coaching.make_adviser();
  adviser_->begin(decision.sight);
}

bool Judge::work() {
  if (!adviser_ || !yardstick_) return true;
  const std::optional<Move> move = adviser_->think();
  if (!move) return false;
  if (!best_) {
    best_ = move;
    best_worth_ = adviser_->worth();
    if (*move != decision_.played) {
      adviser_->begin_with(decision_.sight, decision_.played);
      return false;
    }
  }
  conclude(*yardstick_, best_.value_or(*move), adviser_->worth());
  adviser_.reset();
  return true;
}

void Judge::conclude(const Yardstick& yardstick, Move best, int played_worth) {
  const auto in_units = [&](int points) { return static_cast<double>(points) / yardstick.points_per_unit; };
  if (is_lost(played_worth)) {
    verdict_ = Verdict{yardstick, best, std::nullopt, is_lost(best_worth_) ? 0 : yardstick.defeat};
  } else {
    verdict_ = Verdict{yardstick, best, in_units(played_worth),
                       std::clamp(in_units(best_worth_ - played_worth), 0.0, yardstick.defeat)};
  }
}

}  // namespace ochi
