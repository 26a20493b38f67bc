#pragma once

#include "games/match3/play/referee.hpp"
#include "games/match3/rules/poker.hpp"

namespace ochi::match3 {

struct Poker : Referee {
  static constexpr bool takes_turns = true;
  /// A flush is always safe.
  static constexpr int most_skulls = rank_count - 1;
  static constexpr int show_ticks = 70;
  static constexpr int toss_ticks = 110;
  /// The coin lies still for a moment at the end.
  static constexpr int coin_falls_at = show_ticks + toss_ticks - 40;
  static constexpr int in_the_air = -1;

  /// Zero where none is dealt yet.
  std::array<Card, hand_size> cards{};
  int hands = 0;
  /// On so many of the lowest ranks.
  int skulls = 0;
  /// At 100 the one adds a skull, and the other removes one.
  int dread = 0;
  int relief = 0;
  /// Since the hand was full.
  int showdown_ticks = 0;
  /// 1 where the game goes on.
  int coin = in_the_air;

  int dealt() const { return static_cast<int>(std::ranges::find(cards, 0) - cards.begin()); }
  bool has_skull(Rank rank) const { return static_cast<int>(rank) < skulls; }
  /// It grows, so that skulls outrun any player in the end.
  int dread_per_hand() const { return 23 + 2 * hands; }
  bool wants_move() const { return dealt() < hand_size; }
  Offer offer(int /*seat*/) const { return {.takes_swaps = wants_move()}; }

  void on_clear(const Context& context, const Popped& popped);
  void on_rest(const Context& context);
  void list(Entries& entries);

 private:
  void start_next_hand(const Context& context, Rank last);
};

}  // namespace ochi::match3
