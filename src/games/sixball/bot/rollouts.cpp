#include "games/sixball/bot/rollouts.hpp"

#include <numeric>

namespace ochi::sixball {
namespace {

constexpr std::size_t most_candidates = 3;
/// In points. Rollouts seldom overturn a larger lead.
constexpr int close_gap = 250;
constexpr int rollout_width = 3;

}  // namespace

Rollouts::Rollouts(Planner::Brief brief, std::vector<Candidate> candidates, int rounds)
    : brief_(std::move(brief)), candidates_(std::move(candidates)) {
  while (candidates_.size() > most_candidates || candidates_.back().worth < candidates_.front().worth - close_gap)
    candidates_.pop_back();
  if (candidates_.size() == 1) return;
  brief_.first_moves = brief_.later_moves;
  futures_.resize(rounds * piece_kinds.size());
  // No piece comes twice at one depth until all have come, which takes some luck out of the sample.
  Random random(brief_.salt);
  std::array<int, piece_count> numbers{};
  std::iota(numbers.begin(), numbers.end(), 0);
  for (std::size_t depth = 0; depth < Future().size(); ++depth) {
    random.shuffle(numbers);
    for (std::size_t future = 0; future < futures_.size(); ++future)
      futures_[future][depth] = piece_numbered(numbers[future % numbers.size()]);
  }
}

int Rollouts::play(std::size_t number) const {
  const std::size_t future = number / candidates_.size();
  const std::size_t kind = future % piece_kinds.size();
  const Planner::State& start = candidates_[number % candidates_.size()].after_second[kind];
  // A loss to made-up pieces is far from certain, and must not outweigh all the other rollouts.
  constexpr int worst = -9000;
  if (is_over_the_line(start.well.pile())) return worst;
  Planner::Brief brief = brief_;
  brief.pieces = {piece_kinds[kind].piece};
  for (const Piece& piece : futures_[future]) brief.pieces.push_back(piece);
  BeamSearch search(Planner(std::move(brief)), start, rollout_width);
  search.finish();
  return std::max(search.lines().front().score - candidates_.front().worth, worst);
}

bool Rollouts::run(int parts) {
  const std::size_t all = futures_.size() * candidates_.size();
  const std::size_t first = scores_.size();
  scores_.resize(std::min(first + all / parts + 1, all));
  share_work(static_cast<int>(scores_.size() - first),
             [&](int number) { scores_[first + number] = play(first + number); });
  return scores_.size() == all;
}

Move Rollouts::best_move() const {
  const auto worth_of = [&](const Candidate& candidate) {
    std::int64_t sum = 0;
    for (std::size_t future = 0; future < futures_.size(); ++future) {
      const int score = scores_[future * candidates_.size() + (&candidate - candidates_.data())];
      sum += std::int64_t{score} * piece_kinds[future % piece_kinds.size()].count;
    }
    // The forecast is shallower, but has no luck in it, so it keeps a quarter of the say.
    return 3 * sum + std::int64_t{candidate.worth} * piece_count * std::ssize(futures_) / std::ssize(piece_kinds);
  };
  return std::ranges::max_element(candidates_, {}, worth_of)->move;
}

}  // namespace ochi::sixball
