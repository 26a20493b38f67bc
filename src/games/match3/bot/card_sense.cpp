#include "games/match3/bot/card_sense.hpp"

#include <algorithm>

namespace ochi::match3 {
namespace {

/// That a board offers a move of a given kind.
constexpr int percent_on_offer = 60;
constexpr int cost_of_a_toss = 100'000;

}  // namespace

CardSense::CardSense(const Poker& poker) {
  for (int index = 0; index < poker.dealt(); ++index) held_.push_back(poker.cards[index]);
  for (int rank = 0; rank < rank_count; ++rank) {
    rank_values_[rank] = ranks[rank].points - (poker.has_skull(static_cast<Rank>(rank)) ? cost_of_a_toss : 0);
  }
}

int CardSense::value_of(Cards cards) {
  // The same for any order of the cards.
  std::uint64_t key = 0;
  for (const Card card : cards) key += scramble(card);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  if (cards.full())
    return known_[key] =
               rank_values_[static_cast<int>(rank_of(std::span<const Card, hand_size>(cards.begin(), hand_size)))];

  std::array<int, kind_count> values{};
  for (int kind = 1; kind <= kind_count; ++kind) {
    Cards more = cards;
    more.push_back(card_of(kind));
    values[kind - 1] = value_of(more);
  }
  // It takes the best kind that is on offer.
  std::ranges::sort(values);
  int expected = values[0];
  for (const int value : values) expected += (value - expected) * percent_on_offer / 100;
  return known_[key] = expected;
}

}  // namespace ochi::match3
