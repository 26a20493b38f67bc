#pragma once

#include <span>

#include "core/text.hpp"
#include "games/match3/rules/clear.hpp"

namespace ochi::match3 {

inline constexpr int hand_size = 5;

/// A bit for each kind that it may count as, from kind 1.
using Card = int;
inline constexpr Card wild_card = (1 << kind_count) - 1;

constexpr Card card_of(int kind) { return 1 << (kind - 1); }

/// Lowest first.
enum class Rank : std::uint8_t { pair, spectrum, two_pair, three_of_a_kind, full_house, four_of_a_kind, flush };
inline constexpr int rank_count = 7;

struct RankTerms {
  Text name;
  int points;
  /// Towards removing a skull, of 100.
  int relief;
};

inline constexpr std::array<RankTerms, rank_count> ranks{{{{"Pair", "ワンペア"}, 2'500, 0},
                                                          {{"Spectrum", "スペクトル"}, 5'000, 5},
                                                          {{"Two pair", "ツーペア"}, 7'500, 10},
                                                          {{"Three of a kind", "スリーカード"}, 10'000, 15},
                                                          {{"Full house", "フルハウス"}, 15'000, 25},
                                                          {{"Four of a kind", "フォーカード"}, 30'000, 40},
                                                          {{"Flush", "フラッシュ"}, 50'000, 60}}};

constexpr const RankTerms& terms_of(Rank rank) { return ranks[static_cast<int>(rank)]; }

/// The best that five cards can be.
Rank rank_of(std::span<const Card, hand_size> cards);

/// For a move's first clear: wild where a special gem goes off, and of both kinds where both gems make a line.
Card card_dealt(const Field& swapped, Swap swap, const Clear& clear);

}  // namespace ochi::match3
