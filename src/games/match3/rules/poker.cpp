#include "games/match3/rules/poker.hpp"

#include <algorithm>

namespace ochi::match3 {
namespace {

using KindCounts = std::array<int, kind_count>;

Rank best_rank(std::span<const Card> cards, KindCounts& counts) {
  if (cards.empty()) {
    const int most = std::ranges::max(counts);
    const auto pairs = std::ranges::count(counts, 2);
    if (most >= 4) return most == hand_size ? Rank::flush : Rank::four_of_a_kind;
    if (most == 3) return pairs == 1 ? Rank::full_house : Rank::three_of_a_kind;
    return pairs == 2 ? Rank::two_pair : pairs == 1 ? Rank::pair : Rank::spectrum;
  }
  Rank best = Rank::pair;
  for (int kind = 1; kind <= kind_count && best != Rank::flush; ++kind) {
    if ((cards.front() & card_of(kind)) == 0) continue;
    ++counts[kind - 1];
    best = std::max(best, best_rank(cards.subspan(1), counts));
    --counts[kind - 1];
  }
  return best;
}

}  // namespace

Rank rank_of(std::span<const Card, hand_size> cards) {
  KindCounts counts{};
  return best_rank(cards, counts);
}

Card card_dealt(const Field& swapped, Swap swap, const Clear& clear) {
  if (clear.fired != 0) return wild_card;
  Card card = 0;
  for_each_cell(swap.cells() & clear.gone, [&](Cell cell) { card |= card_of(swapped.at(cell).kind); });
  return card;
}

}  // namespace ochi::match3
