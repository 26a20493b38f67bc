#include "games/dungeon/rules/turn.hpp"

namespace ochi::dungeon {
namespace {

Cells cells_of(Pattern pattern, Cell hero) {
  const auto inward = [](int place) { return place < side / 2 ? place + 1 : place - 1; };
  switch (pattern) {
    case Pattern::column:
      return column_at(hero.x);
    case Pattern::square:
      return with_corners(hero.bit());
    case Pattern::cross:
      return row_at(hero.y) | column_at(hero.x);
    case Pattern::two_rows:
      return row_at(hero.y) | row_at(inward(hero.y));
    case Pattern::two_columns:
      return column_at(hero.x) | column_at(inward(hero.x));
    case Pattern::diagonals:
      break;
  }
  Cells cells = 0;
  for (const Cell cell : Each{~Cells{0}}) {
    if (std::abs(cell.x - hero.x) == std::abs(cell.y - hero.y)) cells |= cell.bit();
  }
  return cells;
}

/// The corner of a place under the top row, away from the hero, its own cells and all treasure.
std::optional<Cell> find_perch(const Turn& turn) {
  const Run& run = turn.run;
  const Cells spared = with_sides(run.place.bit()) | run.well.boss() | run.well.all(Kind::key) |
                       run.well.all(Kind::chest) | run.well.all(Kind::door);
  InlineVector<Cell, cell_count> perches;
  for (const Cell corner : Each{~(column_at(side - 1) | row_at(side - 1) | row_at(side - 2))}) {
    if ((square_at(corner) & spared) == 0) perches.push_back(corner);
  }
  if (perches.empty()) return std::nullopt;
  return turn.dice(Turn::Stream::boss).pick(perches);
}

void alight(Turn& turn, Cell corner, Thing boss) {
  Well& well = turn.run.well;
  for (const Cell cell : Each{square_at(corner)}) {
    if (cell.is_in(well.filled())) turn.report_thing(Happening::crushed, cell);
    well.put(cell, cell == corner ? boss : Thing{boss.kind});
  }
}

void swoop(Turn& turn, Cell from) {
  Well& well = turn.run.well;
  const std::optional<Cell> to = find_perch(turn);
  if (!to) return;
  const Thing boss = well[from];
  for (const Cell cell : Each{well.boss()}) well.take(cell);
  alight(turn, *to, boss);
  turn.report(Happening::moved, from.index(), to->index());
  for (int i = 0; i < boss_of(boss.kind).minions; ++i) turn.conjure({from.x + i, from.y}, boss_of(boss.kind).minion);
}

}  // namespace

void summon_boss(Turn& turn) {
  const std::optional<Cell> corner = find_perch(turn);
  if (!corner) return;
  alight(turn, *corner, {turn.run.plan().boss});
  turn.report_thing(Happening::dropped, *corner);
  turn.report(Happening::boss_arrived, static_cast<int>(turn.run.plan().boss));
}

void let_boss_act(Turn& turn, Cell corner) {
  Run& run = turn.run;
  const Thing boss = run.well[corner];
  if (boss.timer == boss_aims_at) {
    const auto& patterns = boss_of(boss.kind).patterns;
    const int round = run.floor_turns / foe_of(boss.kind).period;
    run.aim = cells_of(patterns[round % 2], run.place);
    if (boss.wounds >= run.health_of(boss)) run.aim |= cells_of(patterns[1 - round % 2], run.place);
    turn.report(Happening::boss_aimed);
  } else if (boss.timer == boss_blasts_at) {
    const Cells blasted = run.aim & ~run.well.boss();
    turn.report(Happening::boss_reared, corner.index());
    turn.report(Happening::boss_blasted, static_cast<int>(blasted), static_cast<int>(blasted >> 32),
                static_cast<int>(boss.kind));
    run.aim = 0;
  } else if (boss.timer == 0) {
    swoop(turn, corner);
  }
}

}  // namespace ochi::dungeon
