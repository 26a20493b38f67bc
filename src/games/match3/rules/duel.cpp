#include "games/match3/rules/duel.hpp"

#include <algorithm>
#include <utility>

#include "games/match3/rules/deal.hpp"

namespace ochi::match3 {
namespace {

constexpr int turns_per_fury = 4;

void count_up(int& counter, int amount) { counter = std::min(counter + amount, most_counted); }
void gain_mana(int& mana, int amount) { mana = std::min(mana + amount, most_mana); }

/// Returns what got past the shield.
int wound(Fighter& fighter, int damage) {
  const int shielded = std::min(fighter.shield, damage);
  const int taken = std::min(damage - shielded, fighter.health);
  fighter.shield -= shielded;
  fighter.health -= taken;
  return taken;
}

void mend(Fighter& fighter, int amount) {
  fighter.health = std::min(fighter.health + amount, fighter.build[Perk::health]);
}

void hit_with_skulls(Fighter& own, Fighter& foe, int skulls) {
  int damage =
      damage_per_skull * skulls + own.build[Perk::might] + own.build[Perk::fury] * (own.turns / turns_per_fury);
  if (own.rage > 0) {
    --own.rage;
    damage *= 2;
  }
  wound(foe, std::max(damage - foe.build[Perk::armour], 1));
  if (foe.health == 0) return;
  count_up(foe.poison, own.build[Perk::venom]);
  wound(own, foe.build[Perk::thorns]);
}

}  // namespace

Build hero_build(int calling, int level, int owned) {
  const Calling& hero = callings()[calling];
  Build build{hero.creature};
  build.add({Perk::health, hero.health + hero.health_per_level * (level - 1)});
  build.add({Perk::might, level / 4});
  build.add({Perk::lore, level / 3});
  build.add(hero.gift);
  for (int item = 0; item < item_count; ++item) {
    if ((owned >> item & 1) != 0) build.add(items()[item].boon);
  }
  for (int slot = 0; slot < most_spells && spell_levels[slot] <= level; ++slot)
    build.spells.push_back(hero.spells[slot]);
  return build;
}

Build enemy_build(const Lair& lair) {
  Build build{lair.creature, {}, lair.spells};
  build.add({Perk::health, lair.health});
  for (const Boon boon : lair.boons) build.add(boon);
  return build;
}

int power_of(const Spell& spell, const Build& caster) {
  using enum Spell::Effect;
  constexpr std::array harmful{damage, bash, stun, leech, steal};
  if (spell.effect == poison) return spell.power + caster[Perk::lore] / damage_per_poison;
  return spell.power + (std::ranges::contains(harmful, spell.effect) ? caster[Perk::lore] : 0);
}

Fighter Fighter::fresh(const Build& build) {
  Fighter fighter{build, build[Perk::health]};
  fighter.mana.fill(build[Perk::head_start]);
  return fighter;
}

bool Fighter::can_cast(int slot) const {
  return slot < build.spells.size() &&
         std::ranges::equal(mana, spell_of(build.spells[slot]).cost, std::greater_equal());
}

void Duel::collect(const Field& field, const Clear& clear) {
  if (is_over()) return;
  const auto taken = [&](int kind) { return std::popcount(clear.gone & field.of_kind(kind)); };
  const int factor = (clear.gone & field.cubes()) != 0 ? 2 : 1;
  for (int kind = 1; kind <= wild_kinds; ++kind) gain_mana(own().mana[kind - 1], factor * taken(kind));
  count_up(own().coins, taken(runes::coin));
  count_up(own().stars, taken(runes::star));
  mend(own(), own().build[Perk::greed] * taken(runes::coin));
  if (const int skulls = taken(runes::skull)) hit_with_skulls(own(), foe(), skulls);
  keeps_turn |= clear.longest >= 4;
}

Alteration Duel::cast(int slot, const Field& field, Random& random) {
  const Spell& spell = spell_of(own().build.spells[slot]);
  for (int colour = 0; colour < wild_kinds; ++colour) own().mana[colour] -= spell.cost[colour];
  keeps_turn = spell.keeps_turn;
  const int power = power_of(spell, own().build);
  const auto hit = [&](int damage) { return wound(foe(), damage * (100 - foe().build[Perk::ward]) / 100); };
  Alteration change{field};
  using enum Spell::Effect;
  switch (spell.effect) {
    case damage:
      hit(power);
      break;
    case shield:
      own().shield = std::min(own().shield + power, most_shield);
      break;
    case bash:
      hit(power + own().shield);
      break;
    case rage:
      count_up(own().rage, power);
      break;
    case stun:
      hit(power);
      foe().stun = 2;
      break;
    case siphon:
      for (int colour = 0; colour < wild_kinds; ++colour) {
        const int amount = std::min(foe().mana[colour], power);
        foe().mana[colour] -= amount;
        gain_mana(own().mana[colour], amount);
      }
      break;
    case surge:
      hit(power * std::popcount(field.of_kind(spell.from)) + own().build[Perk::lore]);
      break;
    case poison:
      count_up(foe().poison, power);
      break;
    case heal:
      mend(own(), power);
      own().poison = 0;
      break;
    case leech:
      mend(own(), hit(power));
      break;
    case steal:
      hit(power);
      count_up(own().coins, std::min(foe().coins, power));
      foe().coins = std::max(foe().coins - power, 0);
      break;
    case cleave:
      change.destroyed = row_bits(board_size / 2 - 1) | row_bits(board_size / 2);
      break;
    case harvest:
      change.destroyed = field.of_kind(spell.from);
      break;
    case convert:
      change.field.put(field.of_kind(spell.from), spell.to);
      break;
    case conjure:
      change.field.put(pick_cells(field.coloured() & ~field.of_kind(spell.to.kind), power, random), spell.to);
      break;
  }
  return change;
}

void Duel::end_turn() {
  if (std::exchange(keeps_turn, false)) return;
  while (!is_over()) {
    active = 1 - active;
    Fighter& next = own();
    count_up(next.turns, 1);
    mend(next, next.build[Perk::healing]);
    if (next.poison > 0) {
      --next.poison;
      next.health = std::max(next.health - damage_per_poison, 0);
    }
    if (next.stun == 0) return;
    --next.stun;
  }
}

void Duel::drain_mana() {
  for (Fighter& fighter : fighters) fighter.mana = {};
}

}  // namespace ochi::match3
