#include "games/match3/referees/poker.hpp"

namespace ochi::match3 {

void Poker::on_clear(const Context& context, const Popped& popped) {
  if (!popped.swap) return;
  cards[dealt()] = card_dealt(popped.field, *popped.swap, popped.clear);
  context.report(Happening::card_dealt);
}

void Poker::on_rest(const Context& context) {
  if (dealt() < hand_size) return;
  const Rank rank = rank_of(cards);
  if (showdown_ticks == 0) {
    ++hands;
    context.tallies[0].earn(terms_of(rank).points);
    context.report(Happening::hand_scored, {static_cast<int>(rank)});
  }
  ++showdown_ticks;
  if (has_skull(rank) && showdown_ticks == show_ticks) context.report(Happening::coin_tossed);
  if (has_skull(rank) && showdown_ticks == coin_falls_at) {
    coin = context.luck.below(2);
    context.report(Happening::coin_fell, {coin});
  }
  if (showdown_ticks < show_ticks + (has_skull(rank) ? toss_ticks : 0)) return;
  if (coin == 0) return context.lose();
  start_next_hand(context, rank);
}

void Poker::start_next_hand(const Context& context, Rank last) {
  const int before = skulls;
  relief += skulls > 0 ? terms_of(last).relief : 0;
  dread += dread_per_hand();
  skulls = std::min(skulls - relief / 100 + dread / 100, most_skulls);
  relief %= 100;
  dread %= 100;
  if (skulls != before) context.report(Happening::skulls_changed, {skulls > before ? 1 : -1});
  cards = {};
  showdown_ticks = 0;
  coin = in_the_air;
}

void Poker::list(Entries& entries) {
  entries.numbers("cards", cards, 0, wild_card);
  entries.number("hands", hands, 0, 99'999);
  entries.number("skulls", skulls, 0, most_skulls);
  entries.number("dread", dread, 0, 99);
  entries.number("relief", relief, 0, 99);
  entries.number("showdown_ticks", showdown_ticks, 0, show_ticks + toss_ticks);
  entries.number("coin", coin, in_the_air, 1);
}

}  // namespace ochi::match3
