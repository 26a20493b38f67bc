#include "games/dungeon/rules/reach.hpp"
#include "games/dungeon/rules/turn.hpp"

// What the foes do.
namespace ochi::dungeon {
namespace {

void attack_marked_cells(Turn& turn, Cell foe) {
  const Run& run = turn.run;
  const Cells threat = threat_of(run, foe);
  const Kind kind = run.well[foe].kind;
  if (threat != 0 && has_trait(kind, Trait::throws_fire)) turn.report(Happening::threw_fire, foe.index());
  if (!run.place.is_in(threat)) return;
  const int damage = attack_of(run, foe) * (is_boss(kind) ? boss_blast_factor : 1);
  turn.report(Happening::attacked, foe.index(), run.place.index());
  if (is_boss(kind) && boss_of(kind).is_venomous) poison_hero(turn);
  hurt_hero(turn, damage - damage * run.bonus(Relic::helm) / 100);
}

/// A step towards the hero, where there is room: along the longer way first.
Cell step_closer(Turn& turn, Cell foe, bool can_fly) {
  const Cell hero = turn.run.place;
  const Cell across{foe.x + std::clamp(hero.x - foe.x, -1, 1), foe.y};
  const Cell upright{foe.x, can_fly ? foe.y + std::clamp(hero.y - foe.y, -1, 1) : foe.y};
  const bool is_wide = std::abs(hero.x - foe.x) >= std::abs(hero.y - foe.y);
  for (const Cell to : {is_wide ? across : upright, is_wide ? upright : across}) {
    if (!to.is_in(turn.run.vacant())) continue;
    turn.move_thing(foe, to);
    return to;
  }
  return foe;
}

// Only one that has come to rest, and never into the top row, where drops come in.
void sprout(Turn& turn, Cell foe) {
  const Cells room = with_sides(foe.bit()) & turn.run.vacant() & ~row_at(side - 1);
  if (room != 0 && (room & foe.bit() >> side) == 0) turn.conjure(first_of(room), turn.run.well[foe].kind);
}

void hex(Turn& turn, Cell witch) {
  const Cells potions = turn.run.well.all(Kind::potion);
  if (potions == 0) return;
  turn.report(Happening::hexed, witch.index(), first_of(potions).index());
  turn.conjure(first_of(potions), Kind::slime);
}

void follow_habit(Turn& turn, Cell cell) {
  Run& run = turn.run;
  const Thing thing = run.well[cell];
  const Foe& foe = foe_of(thing.kind);
  const bool is_due = thing.timer + 1 == foe.period;
  run.well.set_timer(cell, is_due ? 0 : thing.timer + 1);
  switch (foe.trait) {
    case Trait::follows:
      if (is_due && (run.vacant() & cell.bit() >> side) == 0) step_closer(turn, cell, false);
      break;
    case Trait::flies:
      if (run.tally.turns % 2 == 0 && steps_between(cell, run.place) > 1) cell = step_closer(turn, cell, true);
      [[fallthrough]];
    case Trait::hunts_in_packs:
      // It winds up only beside the hero.
      if (steps_between(cell, run.place) > 1) run.well.set_timer(cell, 0);
      break;
    case Trait::spreads:
      if (is_due) sprout(turn, cell);
      break;
    case Trait::hexes:
      if (is_due) hex(turn, cell);
      break;
    case Trait::mends:
      if (thing.wounds > 0) turn.report(Happening::mended, cell.index());
      run.well.set_wounds(cell, std::max(thing.wounds - troll_mending, 0));
      break;
    case Trait::boss:
      let_boss_act(turn, cell);
      break;
    default:
      break;
  }
}

}  // namespace

void strike_back(Turn& turn, Cell foe) {
  Run& run = turn.run;
  const int damage = answer_of(run, foe);
  if (damage == 0) return;
  const Trait trait = foe_of(run.well[foe].kind).trait;
  turn.report(Happening::attacked, foe.index(), run.place.index());
  if (trait == Trait::venomous) poison_hero(turn);
  if (trait == Trait::robs && run.multiplier > run.lowest_multiplier()) {
    run.multiplier = run.lowest_multiplier();
    turn.report(Happening::robbed, run.place.index());
  }
  hurt_hero(turn, damage);
}

void let_foes_act(Turn& turn) {
  const Well& well = turn.run.well;
  // All attack before any moves, so that the marks which the player saw are exact.
  const Cells ready = well.each_once(well.foes() & ~turn.spent);
  for (const Cell foe : Each{ready}) attack_marked_cells(turn, foe);
  for (const Cell foe : Each{ready & ~well.boss()}) follow_habit(turn, foe);
  // Last, since it may land on others.
  if (well.boss() != 0) follow_habit(turn, first_of(well.boss()));
}

}  // namespace ochi::dungeon
