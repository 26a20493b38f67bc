#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "core/bits.hpp"
#include "core/each_bit.hpp"
#include "core/random.hpp"

// Sets of cards as bits: a lane of 16 to a suit, from the ace up. The spare bits keep shifts out of the next suit.
namespace ochi::sevens {

/// The number of a card's bit. It also names the card's place on the table.
using Card = int;
using Cards = std::uint64_t;

enum class Suit : std::uint8_t { spades, hearts, diamonds, clubs };

inline constexpr int suit_count = 4;
inline constexpr int rank_count = 13;
inline constexpr int lane_bits = 16;
inline constexpr int card_codes = suit_count * lane_bits;
/// Ranks count from 0, the ace.
inline constexpr int seven_rank = 6;
inline constexpr Card joker = card_codes - 1;

constexpr Card card_at(int suit, int rank) { return suit * lane_bits + rank; }
constexpr int suit_of(Card card) { return card / lane_bits; }
constexpr int rank_of(Card card) { return card % lane_bits; }
constexpr std::string_view rank_label(Card card) {
  return std::array<std::string_view, rank_count>{
      "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}[rank_of(card)];
}
constexpr Cards only(Card card) { return Cards{1} << card; }
constexpr bool has(Cards cards, Card card) { return (cards >> card & 1) != 0; }
constexpr Card first_of(Cards cards) { return std::countr_zero(cards); }

inline constexpr Cards aces = 0x0001'0001'0001'0001;
inline constexpr Cards sevens_of_all = aces << seven_rank;
inline constexpr Cards low_sides = aces * 0x3f;
inline constexpr Cards high_sides = low_sides << (seven_rank + 1);
inline constexpr Cards pack = low_sides | sevens_of_all | high_sides;

constexpr int count(Cards cards) { return count_bits(cards); }

/// For `for (Card card : Each{cards})`, in the order of a sorted hand.
using Each = EachBit<first_of>;

constexpr Card any_of(Cards cards, Random& random) {
  if ((cards & (cards - 1)) == 0) return first_of(cards);
  return first_of(without_lowest(cards, random.below(count(cards))));
}

/// The six places between the card's seven and the end of its row.
constexpr Cards side_of(Card card) {
  return Cards{0x3f} << card_at(suit_of(card), rank_of(card) < seven_rank ? 0 : seven_rank + 1);
}

}  // namespace ochi::sevens
