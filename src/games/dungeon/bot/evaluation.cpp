#include "games/dungeon/bot/evaluation.hpp"

namespace ochi::dungeon {
namespace {

/// In the order of `Relic`.
constexpr std::array<int, relic_count> relic_ranks{16, 13, 4, 11, 7, 12, 10, 8, 9, 15, 6, 3, 14, 5, 2, 1};

int steps_to(Cell from, Cells cells) {
  int steps = 0;
  for (Cells reached = from.bit(); cells != 0 && (reached & cells) == 0; reached = with_sides(reached)) ++steps;
  return steps;
}

int hero_worth(const Run& run, const Weights& worth) {
  const int health = std::max(run.health - run.poison, 1);
  const int missing = run.full_health() - health;
  const auto alarm = static_cast<int>(std::int64_t{worth.low_health} * missing * missing * 30 / run.full_health());
  return health * worth.health - alarm + run.gems + run.charge * worth.charge + run.multiplier * worth.multiplier +
         run.keys * worth.key + (std::popcount(run.relics) + (run.phase == Phase::at_chest ? 1 : 0)) * worth.relic;
}

int well_worth(const Run& run, bool root_has_errand, const Weights& worth) {
  const Well& well = run.well;
  int sum = std::min(run.floor_kills, run.plan().quota) * worth.kill;
  for (const Cell cell : Each{well.foes() & ~well.boss()}) sum += run.health_of(well[cell]) * worth.foe_health;
  if (well.boss() != 0) sum -= well[first_of(well.boss())].wounds * worth.boss_health;
  if (run.is_boss_beaten && run.plan().boss != Kind::none) {
    sum += worth.boss_beaten - foe_of(run.plan().boss).health * worth.boss_health;
  }
  if (run.floor == gatehouse) {
    // Nothing new comes until the well is empty, and the door heals all wounds.
    sum += run.drops * worth.lesson + count_of(well.filled()) * worth.leftover;
    for (const Cell cell : Each{well.foes()}) sum -= well[cell].wounds * worth.leftover / 4;
  }
  Cells goals = well.boss();
  for (const Cell cell : Each{well.filled() & ~well.foes()}) {
    const Kind kind = well[cell].kind;
    if (kind == Kind::potion) sum += worth.potion;
    if (kind == Kind::key || (kind == Kind::chest && run.keys > 0) || (kind == Kind::door && !root_has_errand)) {
      goals |= cell.bit();
    }
  }
  const int excess = std::max(count_of(well.filled()) - std::max(worth.comfortable, 0), 0);
  sum += excess * excess * worth.crowding;
  // The nearer the better, but a goal that comes into sight is no loss.
  if (goals != 0) return sum + (steps_to(run.place, goals) - 2 * side) * worth.step_to_goal;
  return sum + steps_to(run.place, run.floor == gatehouse ? well.filled() : well.foes()) * worth.step_to_foe;
}

int card_worth(const Run& run, Card card) {
  if (card.sort == Card::Sort::relic) return relic_ranks[card.which];
  if (card.sort != Card::Sort::ware) return 0;
  switch (static_cast<Ware>(card.which)) {
    case Ware::meal:
      return 2 * run.health < run.full_health() ? 30 : 8;
    case Ware::whetstone:
      return 20;
    case Ware::key:
      return run.keys == 0 ? 12 : -1;
    case Ware::relic:
      break;
  }
  return relic_ranks[static_cast<int>(run.offers[0])] - 4;
}

}  // namespace

bool has_errand(const Run& run) {
  return run.well.all(Kind::chest) != 0 && (run.keys > 0 || run.well.all(Kind::key) != 0) && run.unrest() == 0 &&
         3 * run.health > run.full_health();
}

int evaluate(const Run& run, const Run& root, bool root_has_errand, const Weights& worth) {
  if (run.phase == Phase::slain || run.phase == Phase::buried) return worth_of_death;
  const bool has_left = run.phase == Phase::in_camp || run.phase == Phase::won || run.floor != root.floor;
  if (!has_left) return hero_worth(run, worth) + well_worth(run, root_has_errand, worth);
  const bool is_too_soon = root_has_errand && run.phase != Phase::won;
  return hero_worth(run, worth) + well_worth(root, root_has_errand, worth) + (is_too_soon ? -worth.relic : worth.door);
}

Move best_card(const Run& run) {
  const Cards cards = cards_of(run);
  return std::ranges::max(legal_moves(run), {},
                          [&](Move move) { return card_worth(run, cards[move - first_card_move]); });
}

}  // namespace ochi::dungeon
