#include "games/sevens/rules/audit.hpp"

#include "games/sevens/rules/knowledge.hpp"

namespace ochi::sevens {
namespace {

Move any_move(const Table& table, Cards hand, int whim, Random& random) {
  const Cards cards = table.playable(hand);
  const Cards places = table.joker_places(hand);
  if (random.percent(whim)) return pass;
  if (places != 0 && (cards == 0 || random.percent(whim))) return joker_on(any_of(places, random));
  return cards != 0 ? any_of(cards, random) : pass;
}

}  // namespace

Audit audit(House house, int seats, int deals, Random& random) {
  Audit found;
  while (found.ranked < deals) {
    Deal deal(house, seats, shuffled_hands(house, seats, random));
    // Some deals are played to the last card, and in others most go out early.
    const int whim = random.pick(std::array{0, 3, 10, 40});
    for (int turns = 1; !deal.table().is_over(); ++turns, ++found.turns) {
      deal.play(any_move(deal.table(), deal.hand_in_turn(), whim, random));
      found.longest = std::max(found.longest, turns);
      found.broken = turns > most_turns ? "a deal does not end" : deal.broken_invariant();
      if (found.broken) return found;
    }
    ++found.ranked;
  }
  return found;
}

}  // namespace ochi::sevens
