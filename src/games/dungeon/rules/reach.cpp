#include "games/dungeon/rules/reach.hpp"

#include <utility>

namespace ochi::dungeon {
namespace {

Cells joined_to(Cell cell, Cells alike, bool across_corners) {
  Cells group = cell.bit();
  for (Cells before = 0; std::exchange(before, group) != group;) {
    group = (across_corners ? with_corners(group) : with_sides(group)) & alike;
  }
  return group;
}

Cells faded_among(const Well& well, Cells cells) {
  Cells faded = 0;
  for (const Cell cell : Each{cells & well.foes()}) {
    if (is_faded(well[cell])) faded |= cell.bit();
  }
  return faded;
}

}  // namespace

Cells group_at(const Run& run, Cell cell) {
  const Cells alike = run.well.all(run.well[cell].kind);
  return joined_to(cell, alike & ~faded_among(run.well, alike), run.hero == Hero::mage);
}

int strike_damage(const Run& run, Thing foe, Direction way, int group_size) {
  if (has_trait(foe.kind, Trait::shielded) && offset_of(way).x != 0) return 1;
  return run.power() + (way == Direction::down ? run.bonus(Relic::boots) : 0) +
         (group_size >= small_group ? run.bonus(Relic::flame) : 0) +
         (run.hero == Hero::ranger && foe.wounds == 0 ? ranger_bonus : 0);
}

Cells skill_targets(const Run& run) {
  const Cells solid_foes = run.well.foes() & ~faded_among(run.well, run.well.foes());
  if (run.hero == Hero::mage) return solid_foes;
  const Cells breakable = solid_foes | run.well.all(Kind::block);
  if (run.hero == Hero::ranger) return breakable & (row_at(run.place.y) | column_at(run.place.x));
  Cells targets = 0;
  for (const Cell cell : Each{breakable & with_corners(run.place.bit())}) {
    if (!cell.is_in(targets)) targets |= group_at(run, cell);
  }
  return targets;
}

int attack_of(const Run& run, Cell foe) {
  const Kind kind = run.well[foe].kind;
  if (foe_of(kind).trait != Trait::hunts_in_packs) return run.attack_of(kind);
  return run.attack_of(kind) + count_of(joined_to(foe, run.well.all(kind), false)) - 1;
}

int answer_of(const Run& run, Cell foe) {
  if (is_dazed(run.well[foe])) return 0;
  const int armour = (run.hero == Hero::knight ? knight_armour : 0) + run.bonus(Relic::shield);
  return std::max(attack_of(run, foe) - armour, 1);
}

Cells threat_of(const Run& run, Cell foe) {
  const Thing thing = run.well[foe];
  const Foe& sort = foe_of(thing.kind);
  const bool is_wound_up = thing.timer == sort.period - 1;
  switch (sort.trait) {
    case Trait::flies:
    case Trait::hunts_in_packs:
      return is_wound_up ? with_sides(foe.bit()) & ~foe.bit() : 0;
    case Trait::throws_fire:
      return is_wound_up ? row_at(foe.y) & ~foe.bit() : 0;
    case Trait::heavy:
      return foe.bit() >> side;
    case Trait::boss:
      return thing.timer == boss_blasts_at - 1 ? run.aim : 0;
    default:
      return 0;
  }
}

Cells threatened(const Run& run) {
  Cells cells = 0;
  for (const Cell foe : Each{run.well.foes()}) cells |= threat_of(run, foe);
  return cells;
}

}  // namespace ochi::dungeon
