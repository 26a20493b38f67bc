#include "games/dungeon/rules/run.hpp"

namespace ochi::dungeon {
namespace {

const char* broken_by_boss(const Run& run) {
  const Cells boss = run.well.boss();
  if (boss == 0) return run.aim != 0 ? "cells are aimed at, but there is no boss" : nullptr;
  const Cell corner = first_of(boss);
  if (corner.x == side - 1 || boss != square_at(corner) || run.well.all(run.well[corner].kind) != boss) {
    return "a boss must fill two cells by two, and there can be only one";
  }
  if (corner.y >= side - 2) return "a boss cannot be in the top row";
  for (const Cell cell : Each{boss & ~corner.bit()}) {
    if (run.well[cell] != Thing{run.well[cell].kind}) return "only a boss's lower left cell has its wounds and timer";
  }
  return nullptr;
}

}  // namespace

const char* Run::broken_invariant() const {
  if (!place.is_inside() || place.is_in(well.filled())) return "the hero needs a cell of their own";
  if (health > full_health() || (health <= 0) != (phase == Phase::slain)) return "the hero's health is out of range";
  if (charge > full_charge()) return "the skill has more than a full charge";
  if (multiplier < lowest_multiplier() || multiplier > highest_multiplier) return "the multiplier is out of range";
  for (const Cell cell : Each{well.foes()}) {
    if (health_of(well[cell]) <= 0) return "a monster's wounds are as great as its health";
    if (well[cell].timer >= foe_of(well[cell].kind).period) return "a monster's timer is past its period";
  }
  for (const Relic relic : offers) {
    if (has(relic) || std::ranges::count(offers, relic) > 1) return "a relic on offer is owned, or offered twice";
  }
  const int most_offers = phase == Phase::at_chest ? relics_in_chest : phase == Phase::in_camp ? 1 : 0;
  if (offers.size() > most_offers) return "more relics are on offer than this phase has";
  if (phase == Phase::at_chest && offers.empty()) return "an open chest needs a relic on offer";
  if (phase == Phase::in_camp && (floor == gatehouse || floor == last_floor)) return "this floor has no camp";
  if (phase != Phase::in_camp && sold != 0) return "wares are sold only in camp";
  return broken_by_boss(*this);
}

void Run::hash_into(Hasher& hasher) const {
  hasher.add(seed, phase, tally.score, tally.turns, tally.kills, tally.largest_group, tally.damage_taken);
  hasher.add(hero, place.index(), health, poison, charge, meals, whetstones, keys, gems, multiplier, multiplier_age,
             relics);
  hasher.add(floor, floor_turns, floor_kills, well, next, turns_to_drop, drops, aim, is_boss_beaten, offers, sold);
}

}  // namespace ochi::dungeon
