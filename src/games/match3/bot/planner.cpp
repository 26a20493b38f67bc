#include "games/match3/bot/planner.hpp"

#include <algorithm>
#include <limits>

#include "games/match3/rules/cascade.hpp"

namespace ochi::match3 {
namespace {

constexpr int most_slices = 6;
constexpr int fewest_samples_in_a_slice = 64;
/// A hand's points for one of a taste's.
constexpr int points_per_value = 2;

}  // namespace

Planner::Planner(const Scene& scene, const Foresight& foresight, Random& random)
    : field_(scene.gems.field()),
      specials_(scene.gems.specials()),
      taste_(taste_in(scene, foresight.weights)),
      foresight_(foresight),
      futures_(random.next()) {
  if (const auto* poker = std::get_if<Poker>(&scene.referee)) card_sense_.emplace(*poker);
  scene.gems.swaps().for_each([&](Swap swap) { candidates_.push_back({swap}); });
  random.shuffle(candidates_);
  candidates_.resize(
      std::max<std::size_t>(candidates_.size() * foresight.notice / 100, std::min<std::size_t>(candidates_.size(), 2)));
  for (Candidate& candidate : candidates_) {
    candidate.value = std::int64_t{random.below(foresight.blur + 1)} * std::max(foresight.samples, 1);
    if (foresight.samples == 0) candidate.value += glance(field_, candidate.swap, held());
  }
}

std::optional<Move> Planner::think() {
  const int slice = std::max(foresight_.samples / most_slices, fewest_samples_in_a_slice);
  for (const int end = std::min(samples_done_ + slice, foresight_.samples); samples_done_ < end; ++samples_done_) {
    // Every move meets the same futures, so that luck does not rank them.
    for (Candidate& candidate : candidates_) candidate.value += sample(candidate.swap, Random(futures_, samples_done_));
  }
  if (samples_done_ < foresight_.samples) return std::nullopt;
  return std::ranges::max(candidates_, {}, &Candidate::value).swap.number;
}

int Planner::deal_card(const Field& swapped, Swap swap, const Clear& clear, CardSense::Cards& cards) {
  if (!card_sense_) return 0;
  if (cards.full()) cards.clear();
  const int before = card_sense_->value_of(cards);
  cards.push_back(card_dealt(swapped, swap, clear));
  return (card_sense_->value_of(cards) - before) / points_per_value;
}

int Planner::glance(Field field, Swap swap, CardSense::Cards cards) {
  exchange(field, swap);
  const Field swapped = field;
  const Clear clear = clear_after(field, swap, specials_);
  const int value = taste_.of_clear(field, clear, 1) + deal_card(swapped, swap, clear, cards);
  if ((clear.fired | clear.made.filled()) == 0) return value;
  apply(field, clear);
  return value + taste_.of_specials(field) - taste_.of_specials(swapped);
}

int Planner::sample(Swap first, Random future) {
  Field field = field_;
  CardSense::Cards cards = held();
  int value = 0;
  Swap swap = first;
  for (int depth = 0, percent = 100;; ++depth, percent = percent * foresight_.patience / 100) {
    int gain = 0;
    play_swap(field, swap, specials_, future, [&](const Field& before, const Clear& clear, int round) {
      gain += taste_.of_clear(before, clear, round) + (round == 1 ? deal_card(before, swap, clear, cards) : 0);
    });
    const Swaps swaps = swaps_of(field, specials_);
    value += static_cast<int>(std::int64_t{gain} * percent / 100) + taste_.of_freedom(swaps.size());
    if (depth == foresight_.depth || swaps.empty()) return value + taste_.of_specials(field);
    int best = std::numeric_limits<int>::min();
    swaps.for_each([&](Swap next) {
      const int seen = glance(field, next, cards);
      if (seen <= best) return;
      best = seen;
      swap = next;
    });
  }
}

}  // namespace ochi::match3
