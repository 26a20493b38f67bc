#include "games/match3/referees/fight.hpp"

namespace ochi::match3 {
namespace {

void report_health(const Context& context, const Duel& before, const Duel& after) {
  for (const int side : {0, 1}) {
    const Fighter& was = before.fighters[side];
    const Fighter& is = after.fighters[side];
    const int shielded = std::max(was.shield - is.shield, 0);
    const int lost = was.health - is.health;
    if (lost > 0 || shielded > 0) context.report(Happening::hurt, {side, std::max(lost, 0) + shielded, shielded});
    if (lost < 0) context.report(Happening::healed, {side, -lost});
    if (lost > 0 && is.health == 0) context.report(Happening::defeated, {side});
  }
}

void list_fighter(Entries& entries, Fighter& fighter) {
  entries.number("health", fighter.health, 0, fighter.build[Perk::health]);
  entries.numbers("mana", fighter.mana, 0, most_mana);
  entries.number("shield", fighter.shield, 0, most_shield);
  entries.number("poison", fighter.poison, 0, most_counted);
  entries.number("stun", fighter.stun, 0, 2);
  entries.number("rage", fighter.rage, 0, most_counted);
  entries.number("turns", fighter.turns, 0, most_counted);
  entries.number("coins", fighter.coins, 0, most_counted);
  entries.number("stars", fighter.stars, 0, most_counted);
}

}  // namespace

Offer Fight::offer(int seat) const {
  const Fighter& fighter = duel.fighters[seat];
  Offer offer{.takes_swaps = seat == duel.active && wants_move(), .shown = (1U << fighter.build.spells.size()) - 1};
  for (int slot = 0; slot < most_spells && offer.takes_swaps; ++slot)
    offer.open |= fighter.can_cast(slot) ? 1U << slot : 0;
  return offer;
}

void Fight::begin(const Build& first, const Build& second) {
  duel = {{Fighter::fresh(first), Fighter::fresh(second)}};
  has_moved = ticks_over = 0;
}

void Fight::on_clear(const Context& context, const Popped& popped) {
  has_moved = 1;
  const Duel before = duel;
  duel.collect(popped.field, popped.clear);
  if (popped.count_of(runes::skull) > 0 && !before.is_over()) context.report(Happening::struck, {duel.active});
  report_health(context, before, duel);
}

void Fight::on_rest(const Context& context) {
  if (duel.is_over()) {
    ticks_over = std::min(ticks_over + 1, falling_ticks);
  } else if (std::exchange(has_moved, 0) != 0) {
    const Duel before = duel;
    duel.end_turn();
    report_health(context, before, duel);
    if (duel.active == before.active && !duel.is_over()) context.report(Happening::extra_turn, {duel.active});
  }
}

void Fight::on_dead_board(const Context& context) {
  duel.drain_mana();
  context.report(Happening::dead_board);
  context.gems.replace();
}

void Fight::choose(const Context& context, int slot) {
  const Duel before = duel;
  const Alteration change = duel.cast(slot, context.gems.field(), context.luck);
  context.report(Happening::spell_cast, {duel.active, static_cast<int>(duel.own().build.spells[slot])});
  report_health(context, before, duel);
  context.popped.push_back(context.gems.alter(change.field, change.destroyed, context.exchange));
}

std::string_view Fight::name_of_choice(int slot) const {
  const Spells& spells = duel.own().build.spells;
  return slot < spells.size() ? spell_of(spells[slot]).name.english : "";
}

void Fight::list(Entries& entries) {
  entries.group("first", [&](Entries& inner) { list_fighter(inner, duel.fighters[0]); });
  entries.group("second", [&](Entries& inner) { list_fighter(inner, duel.fighters[1]); });
  entries.number("active", duel.active, 0, 1);
  int keeps_turn = duel.keeps_turn ? 1 : 0;
  entries.number("keeps_turn", keeps_turn, 0, 1);
  duel.keeps_turn = keeps_turn != 0;
  entries.number("has_moved", has_moved, 0, 1);
  entries.number("ticks_over", ticks_over, 0, falling_ticks);
}

}  // namespace ochi::match3
