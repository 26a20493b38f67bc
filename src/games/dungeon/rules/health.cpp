#include "games/dungeon/rules/turn.hpp"

namespace ochi::dungeon {

void hurt_hero(Turn& turn, int damage) {
  Run& run = turn.run;
  if (run.is_over()) return;
  add_to(run.tally.damage_taken, std::min(damage, run.health));
  run.health = std::max(run.health - damage, 0);
  turn.report(Happening::hurt, run.place.index(), damage);
  if (run.health > 0) return;
  if (run.has(Relic::feather)) {
    run.health = run.full_health() * run.bonus(Relic::feather) / 100;
    run.poison = 0;
    run.relics &= ~(1U << static_cast<int>(Relic::feather));
    turn.report(Happening::revived, run.place.index());
  } else {
    run.phase = Phase::slain;
    turn.report(Happening::lost);
  }
}

void heal_hero(Turn& turn, int health) {
  Run& run = turn.run;
  const int gained = std::min(health, run.full_health() - run.health);
  run.health += gained;
  if (gained > 0) turn.report(Happening::healed, run.place.index(), gained);
}

void poison_hero(Turn& turn) {
  if (turn.run.has(Relic::leaf)) return;
  add_to(turn.run.poison, venom_turns, most_poison);
  turn.report(Happening::poisoned, turn.run.place.index());
}

void age_hero(Turn& turn) {
  Run& run = turn.run;
  // Poison never takes the last of the hero's health.
  if (run.poison > 0 && run.health > 1) {
    --run.health;
    add_to(run.tally.damage_taken, 1);
    turn.report(Happening::sickened, run.place.index());
  }
  run.poison = std::max(run.poison - 1, 0);
  if (const int period = run.bonus(Relic::leaf); period > 0 && run.tally.turns % period == 0) heal_hero(turn, 1);
  if (++run.multiplier_age >= multiplier_turns) {
    run.multiplier = std::max(run.multiplier - 1, run.lowest_multiplier());
    run.multiplier_age = 0;
  }
}

}  // namespace ochi::dungeon
