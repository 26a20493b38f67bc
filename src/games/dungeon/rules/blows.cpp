#include "games/dungeon/rules/reach.hpp"
#include "games/dungeon/rules/turn.hpp"

// What the hero does.
namespace ochi::dungeon {
namespace {

/// What one blow has cleared, with all that it set off.
struct Haul {
  int things = 0;
  int kills = 0;
  int gems = 0;
};

void slay(Turn& turn, Cell cell, Haul& haul) {
  Run& run = turn.run;
  turn.report_thing(Happening::slew, cell);
  const Foe& foe = foe_of(run.well.take(cell).kind);
  ++haul.things;
  ++haul.kills;
  haul.gems += foe.gems;
  if (foe.trait == Trait::heavy) turn.conjure(cell, Kind::block);
  if (foe.trait == Trait::hoards) turn.conjure(cell, Kind::key);
  if (foe.trait != Trait::boss) return;
  for (const Cell rest : Each{run.well.boss()}) run.well.take(rest);
  run.aim = 0;
  run.is_boss_beaten = true;
  turn.report(Happening::boss_beaten);
  for (const Cell follower : Each{run.well.foes()}) slay(turn, follower, haul);
}

/// Wounds the foes among these cells, each by `damage(foe)`, and clears all else there.
template <class Damage>
void batter(Turn& turn, Cells cells, Haul& haul, Damage damage) {
  Run& run = turn.run;
  const Cells struck_foes = run.well.each_once(cells & run.well.foes());
  for (const Cell cell : Each{cells & run.well.filled() & ~run.well.foes()}) {
    turn.report_thing(run.well[cell].kind == Kind::block ? Happening::dug : Happening::took, cell);
    run.well.take(cell);
    ++haul.things;
    ++haul.gems;
  }
  for (const Cell cell : Each{struck_foes}) {
    const Thing foe = run.well[cell];
    // It may have fallen with its boss a moment ago.
    if (!is_foe(foe.kind) || is_faded(foe)) continue;
    const int loss = damage(foe);
    turn.report(Happening::wounded, cell.index(), loss, static_cast<int>(foe.kind));
    if (loss >= run.health_of(foe)) {
      slay(turn, cell, haul);
    } else {
      run.well.set_wounds(cell, foe.wounds + loss);
      if (!is_boss(foe.kind)) turn.spent |= cell.bit();
    }
  }
}

void batter_evenly(Turn& turn, Cells cells, Haul& haul, int damage) {
  if (damage > 0) batter(turn, cells, haul, [damage](Thing) { return damage; });
}

void reap(Turn& turn, Cell cell, Haul& haul) {
  Run& run = turn.run;
  if (haul.things == 0) return;
  if (haul.things >= big_group) {
    add_to(run.multiplier, 1, highest_multiplier);
    run.multiplier_age = 0;
    turn.report(Happening::multiplied, run.multiplier);
    if (run.has(Relic::bomb)) turn.report(Happening::exploded, cell.index());
    batter_evenly(turn, run.well.foes(), haul, run.bonus(Relic::bomb));
  }
  if (haul.kills >= small_group) heal_hero(turn, run.bonus(Relic::fang));
  const int gems = haul.gems * run.multiplier;
  add_to(run.gems, gems);
  add_to(run.tally.score, gems);
  add_to(run.tally.kills, haul.kills);
  add_to(run.floor_kills, haul.kills);
  run.tally.largest_group = std::max(run.tally.largest_group, std::min(haul.things, cell_count));
  turn.report(Happening::earned, cell.index(), gems, haul.things);
}

void charge_skill(Turn& turn, int things) {
  Run& run = turn.run;
  if (run.charge < run.full_charge() && run.charge + things >= run.full_charge()) turn.report(Happening::charged);
  add_to(run.charge, things, run.full_charge());
}

void step_to(Turn& turn, Cell cell) {
  Run& run = turn.run;
  const bool slips = cell.is_in(run.well.filled());
  turn.report(slips ? Happening::slipped : Happening::stepped, run.place.index(), cell.index());
  if (slips) run.well.put(run.place, run.well.take(cell));
  run.place = cell;
}

void fight(Turn& turn, Cell target, Direction way) {
  Run& run = turn.run;
  const Cells group = run.well.each_once(group_at(run, target));
  const Cell foe = target.is_in(run.well.boss()) ? first_of(run.well.boss()) : target;
  turn.report(Happening::lunged, run.place.index(), target.index());
  if (has_trait(run.well[foe].kind, Trait::shielded) && offset_of(way).x != 0)
    turn.report(Happening::parried, foe.index());
  Haul haul;
  batter(turn, group, haul, [&](Thing struck) { return strike_damage(run, struck, way, count_of(group)); });
  reap(turn, target, haul);
  charge_skill(turn, haul.things);
  if (foe.is_in(run.well.foes())) strike_back(turn, foe);
}

void gather(Turn& turn, Cell target) {
  Run& run = turn.run;
  const Kind kind = run.well[target].kind;
  const Cells group = group_at(run, target);
  Haul haul;
  batter_evenly(turn, group, haul, 1);
  step_to(turn, target);
  if (kind == Kind::block) batter_evenly(turn, with_sides(group) & run.well.foes(), haul, run.bonus(Relic::hammer));
  if (kind == Kind::key) add_to(run.keys, count_of(group), most_keys);
  if (kind == Kind::potion) {
    run.poison = 0;
    heal_hero(turn, count_of(group) * (potion_health + run.bonus(Relic::book)));
  }
  reap(turn, target, haul);
  charge_skill(turn, haul.things);
}

}  // namespace

void walk(Turn& turn, Direction way) {
  Run& run = turn.run;
  const Cell target = run.place.towards(way);
  const Thing thing = run.well[target];
  if (thing.kind == Kind::none || is_faded(thing)) {
    step_to(turn, target);
  } else if (is_foe(thing.kind)) {
    fight(turn, target, way);
  } else if (thing.kind == Kind::chest && run.keys == 0) {
    // Slipping past means that nothing can wall the hero in.
    turn.report(Happening::found_locked, target.index());
    step_to(turn, target);
  } else if (thing.kind == Kind::chest || thing.kind == Kind::door) {
    turn.report_thing(Happening::took, target);
    run.well.take(target);
    step_to(turn, target);
    if (thing.kind == Kind::door) return leave_floor(turn);
    --run.keys;
    open_chest(turn);
  } else {
    gather(turn, target);
  }
}

void use_skill(Turn& turn) {
  Run& run = turn.run;
  const std::array damages{run.power() + whirlwind_bonus, run.power(), 2 * run.power()};
  run.charge = 0;
  turn.report(Happening::used_skill, static_cast<int>(run.hero), run.place.index());
  Haul haul;
  batter_evenly(turn, skill_targets(run), haul, damages[static_cast<int>(run.hero)]);
  reap(turn, run.place, haul);
}

}  // namespace ochi::dungeon
