#pragma once

#include "games/dungeon/rules/run.hpp"

namespace ochi::dungeon {

/// One thing to choose: a hero, a relic from a chest, or something in camp.
struct Card {
  enum class Sort : std::uint8_t { hero, relic, ware, stairs };

  Sort sort = Sort::stairs;
  /// A Hero, a Relic or a Ware.
  int which = 0;
  int price = 0;
  bool is_sold = false;

  bool is_within(int gems) const { return !is_sold && price <= gems; }
};

inline constexpr int most_cards = 5;
using Cards = InlineVector<Card, most_cards>;

/// None while the hero explores.
Cards cards_of(const Run& run);

}  // namespace ochi::dungeon
