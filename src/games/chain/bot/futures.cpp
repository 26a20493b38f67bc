#include "games/chain/bot/futures.hpp"

#include "core/random.hpp"

namespace ochi::chain {

Futures::Futures(const Field& field, Planner::Brief brief, std::span<const Blob> palette, int count, int depth,
                 int width) {
  const std::size_t in_sight = std::min<std::size_t>(brief.pairs.size(), depth);
  Random random(brief.salt);
  std::vector<Blob> bag(palette.begin(), palette.end());
  searches_.reserve(count);
  for (int future = 0; future < count; ++future) {
    brief.pairs.resize(in_sight);
    // Each colour comes once in every few blobs, so that no future counts on a lucky run.
    std::size_t next = 0;
    const auto draw = [&] {
      if (next % bag.size() == 0) random.shuffle(bag);
      return bag[next++ % bag.size()];
    };
    while (std::ssize(brief.pairs) < depth) brief.pairs.push_back({draw(), draw()});
    searches_.emplace_back(Planner(brief), Planner::State{field}, width);
  }
}

bool Futures::run(int states) {
  std::atomic<bool> is_complete = true;
  share_work(static_cast<int>(searches_.size()), [&](int future) {
    if (!searches_[future].run(states)) is_complete = false;
  });
  return is_complete;
}

std::optional<Futures::Line> Futures::firing() const {
  std::optional<Line> best;
  for (const auto& [move, worth] : searches_.front().endings()) {
    if (worth >= Planner::fired + (best ? best->score + 1 : 0)) best = {move, worth - Planner::fired};
  }
  return best;
}

Futures::Line Futures::most_fruitful() const {
  std::map<int, int> sums;
  for (const auto& search : searches_) {
    for (const auto& [move, worth] : search.endings()) sums[move] += worth / static_cast<int>(searches_.size());
  }
  Line best{best_built().first_move, 0};
  for (const auto& [move, sum] : sums) {
    if (sum > best.score) best = {move, sum};
  }
  return best;
}

}  // namespace ochi::chain
