#include "match/averaging_adviser.hpp"

#include <algorithm>

namespace ochi {

void AveragingAdviser::begin(Sight sight) {
  effort_ = prepare(*sight.own);
  start(candidates(*sight.own));
}

void AveragingAdviser::begin_with(Sight sight, Move move) {
  effort_ = prepare(*sight.own);
  start({move});
}

void AveragingAdviser::start(const std::vector<Move>& moves) {
  candidates_.clear();
  for (const Move move : moves) candidates_.push_back({move});
  trials_done_ = 0;
}

std::optional<Move> AveragingAdviser::think() {
  const int count = static_cast<int>(candidates_.size());
  const int trials = count * effort_.futures;
  for (const int end = std::min(trials_done_ + effort_.trials_per_slice, trials); trials_done_ < end; ++trials_done_) {
    Candidate& candidate = candidates_[trials_done_ % count];
    const int outcome = trial(candidate.move, trials_done_ / count);
    candidate.sum += outcome == worth_of_loss ? effort_.worth_of_lost_future : outcome;
    candidate.losses += outcome == worth_of_loss ? 1 : 0;
  }
  if (trials_done_ < trials || count == 0) return std::nullopt;
  const auto mean = [&](const Candidate& candidate) {
    return candidate.losses == effort_.futures ? worth_of_loss : static_cast<int>(candidate.sum / effort_.futures);
  };
  const Candidate& best = *std::ranges::max_element(candidates_, {}, mean);
  worth_ = mean(best);
  return best.move;
}

}  // namespace ochi
