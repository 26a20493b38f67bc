#include "games/sevens/bot/tactics.hpp"

#include <algorithm>
#include <limits>

namespace ochi::sevens {
namespace {

struct Rivals {
  int fewest_cards = card_codes;
  int fewest_passes = most_passes;
  int most_passes_left = 0;
};

Rivals rivals_at(const Table& table) {
  Rivals rivals;
  for (int seat = 0; seat < table.seats; ++seat) {
    const Chair& chair = table.chairs[seat];
    if (seat == table.turn || !chair.is_playing()) continue;
    rivals.fewest_cards = std::min<int>(rivals.fewest_cards, chair.cards);
    rivals.fewest_passes = std::min<int>(rivals.fewest_passes, chair.passes_left);
    rivals.most_passes_left = std::max<int>(rivals.most_passes_left, chair.passes_left);
  }
  return rivals;
}

struct BestMove {
  Move move = pass;
  int value = std::numeric_limits<int>::min();

  void offer(Move other, int worth) {
    if (worth > value) *this = {other, worth};
  }
};

}  // namespace

Move tactical_move(const Table& table, Cards hand, const Temper& temper) {
  const Rows rows = table.rows();
  const Cards open = rows.open();
  const Cards theirs = pack & ~table.laid & ~hand;
  const Cards in_the_way = rows.before(hand);
  const Cards wanted = theirs & in_the_way;
  const Cards freed = theirs & ~in_the_way;
  const Chair& own = table.chairs[table.turn];
  const Rivals rivals = rivals_at(table);
  const bool can_oust = rivals.fewest_passes == 0;

  BestMove best;
  for (const Card card : Each{hand & open}) {
    const int wanted_here = count(wanted & side_of(card));
    const int freed_here = count(freed & side_of(card));
    if (wanted_here > 0) {
      best.offer(card, temper.opener + temper.opener_per_wanted * wanted_here + temper.opener_per_freed * freed_here +
                           ((rows.beyond(card) & hand) != 0 ? temper.opener_in_run : 0));
    } else if (freed_here == 0 || has(in_the_way, card)) {
      best.offer(card, temper.idle + temper.idle_per_freed * freed_here + (freed_here == 0 ? temper.idle_at_end : 0));
    } else {
      best.offer(card, temper.gate + (temper.gate_per_freed + (can_oust ? temper.mercy : 0)) * freed_here);
    }
  }

  // Where the joker may not be the last card, it must not be kept too long.
  const int urgency = table.house.joker_finish_is_foul && own.cards <= 3 ? 200'000 : 0;
  const auto offer_joker = [&](Card place, int value) {
    if (!table.is_foul(place, hand)) best.offer(joker_on(place), value + urgency);
  };
  const Cards places = table.joker_places(hand);
  for (const Card place : Each{places & wanted}) {
    offer_joker(place, temper.joker + temper.joker_per_wanted * count(wanted & side_of(place)) +
                           temper.joker_per_freed * count(freed & side_of(place)) + temper.joker_per_card * own.cards +
                           (has(open, place) ? temper.joker_on_opening : 0));
  }
  if (places != 0 && (places & wanted) == 0) {
    // On an opening it would let the next card through.
    offer_joker(first_of((places & ~open) != 0 ? places & ~open : places), temper.spare_joker);
  }

  if (own.passes_left > 0 && own.cards > 1) {
    best.offer(pass,
               temper.pass + temper.pass_per_pass_left * own.passes_left + temper.pass_per_wanted * count(wanted) +
                   temper.pass_per_card * own.cards + temper.pass_per_lead * (rivals.fewest_cards - own.cards) +
                   temper.pass_per_rival_pass * rivals.most_passes_left + (wanted == 0 ? temper.pass_when_clear : 0) +
                   (can_oust ? temper.pass_to_oust : 0) + temper.pass_per_opening * count(open & theirs));
  }
  return best.move;
}

}  // namespace ochi::sevens
