#pragma once

#include <map>

#include "core/inline_vector.hpp"
#include "games/match3/referees/poker.hpp"

namespace ochi::match3 {

/// The points that a poker hand can be expected to come to, less the risk of its skull.
class CardSense {
 public:
  using Cards = InlineVector<Card, hand_size>;

  explicit CardSense(const Poker& poker);

  const Cards& held() const { return held_; }
  int value_of(Cards cards);

 private:
  Cards held_;
  std::array<int, rank_count> rank_values_{};
  std::map<std::uint64_t, int> known_;
};

}  // namespace ochi::match3
