#include "games/sevens/rules/deal.hpp"

namespace ochi::sevens {

Deal::Deal(House house, int seats, const Hands& dealt) : table_{.house = house, .seats = seats} {
  table_.laid = pack;
  for (int seat = 0; seat < seats; ++seat) {
    if (has(dealt[seat], card_at(static_cast<int>(Suit::diamonds), seven_rank))) table_.turn = seat;
    hands_[seat] = dealt[seat] & ~sevens_of_all;
    table_.laid &= ~hands_[seat];
    table_.chairs[seat] = {static_cast<std::uint8_t>(count(hands_[seat])), house.passes};
  }
}

const char* Deal::broken_invariant() const {
  Cards seen = table_.laid | (table_.joker_has_left || !table_.house.has_joker ? only(joker) : 0);
  unsigned places = 0;
  for (int seat = 0; seat < table_.seats; ++seat) {
    const Chair& chair = table_.chairs[seat];
    if ((seen & hands_[seat]) != 0) return "a card is in two places";
    seen |= hands_[seat];
    if (chair.cards != count(hands_[seat])) return "a hand is miscounted";
    if (chair.passes_left > table_.house.passes) return "someone has passed too often";
    if (chair.is_playing() && chair.cards == 0) return "someone plays on with no cards";
    if (!chair.is_playing()) places |= 1U << (chair.place - 1);
  }
  if (seen != (pack | only(joker))) return "a card is nowhere";
  if (std::popcount(places) != table_.finishers + table_.losers || places >> table_.seats != 0) {
    return "the places are not one each";
  }
  return table_.is_over() || table_.chairs[table_.turn].is_playing() ? nullptr : "it is the turn of an empty chair";
}

void deal_out(Cards cards, int first, int last, Hands& hands, Random& random) {
  InlineVector<Card, card_codes> stock;
  for (const Card card : Each{cards}) stock.push_back(card);
  random.shuffle(stock);
  int seat = random.between(first, last);
  for (const Card card : stock) {
    hands[seat] |= only(card);
    seat = seat == last ? first : seat + 1;
  }
}

Hands shuffled_hands(House house, int seats, Random& random) {
  Hands hands{};
  deal_out(house.cards(), 0, seats - 1, hands, random);
  return hands;
}

}  // namespace ochi::sevens
