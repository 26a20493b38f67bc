#include "coach/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/parallel.hpp"

namespace ochi {

Review::Review(Replay replay, Catalogue catalogue, const std::vector<int>& seats)
    : playback_(Playback::unplayed(std::move(replay), catalogue)),
      scout_(playback_.match(), seats),
      courses_(playback_.match().seat_count()) {}

const Game& Review::game_of(const Decision& decision) const { return playback_.match().game(decision.sight.seat); }

void Review::play_tick() {
  if (playback_.at_end()) return;
  playback_.advance();
  scout_.follow(waiting_);
}

void Review::work() {
  if (is_done_) return;
  if (waiting_.empty()) {
    play_tick();
  } else if (!judge_) {
    judge_ = std::make_unique<Judge>(game_of(waiting_.front()), waiting_.front());
  } else if (judge_->work()) {
    enter(waiting_.front(), judge_->verdict());
    judge_.reset();
    waiting_.erase(waiting_.begin());
  }
  finish_if_done();
}

void Review::work_in_parallel() {
  if (is_done_) return;
  constexpr std::size_t batch = 64;
  while (waiting_.size() < batch && !playback_.at_end()) play_tick();
  std::vector<std::optional<Verdict>> verdicts(waiting_.size());
  share_work(static_cast<int>(waiting_.size()), [&](int index) {
    Judge judge(game_of(waiting_[index]), waiting_[index]);
    while (!judge.work()) {
    }
    verdicts[index] = judge.verdict();
  });
  for (std::size_t index = 0; index < waiting_.size(); ++index) enter(waiting_[index], verdicts[index]);
  waiting_.clear();
  finish_if_done();
}

void Review::enter(const Decision& decision, const std::optional<Verdict>& verdict) {
  if (!verdict) return;
  Course& course = courses_[decision.sight.seat];
  course.yardstick = verdict->yardstick;
  course.points.push_back({decision.tick, verdict->value, verdict->loss});
  if (!verdict->is_mistake()) return;
  mistakes_.push_back({decision.tick, decision.sight.seat, decision.sight.own, decision.played, *verdict});
}

void Review::finish_if_done() {
  is_done_ = playback_.at_end() && waiting_.empty();
  if (!is_done_) return;
  std::ranges::sort(mistakes_, {}, [](const Mistake& mistake) {
    return std::tuple(-mistake.verdict.loss, mistake.tick, mistake.seat);
  });
}

double Review::progress() const {
  return is_done_ ? 1 : static_cast<double>(playback_.match().tick()) / std::max(playback_.length(), 1);
}

std::string amount_text(const Yardstick& yardstick, double units, Language language) {
  const int decimals = std::abs(units) >= 100 ? 0 : yardstick.least_loss < 1 ? 2 : 1;
  return fill(yardstick.amount.in(language), fmt::format("{:.{}f}", units, decimals));
}

}  // namespace ochi
