#include "games/dungeon/rules/turn.hpp"

// How things come into the well, and fall in it.
namespace ochi::dungeon {
namespace {

constexpr int top = side - 1;

Kind draw_kind(const Floor& plan, Random& random, Kind beside) {
  const int clumping = has_trait(beside, Trait::crowds) ? crowd_clumping : usual_clumping;
  if (beside != Kind::none && !has_trait(beside, Trait::hoards) && random.percent(clumping)) return beside;
  int total = 0;
  for (const Share share : plan.shares) total += share.weight;
  int roll = random.below(total);
  const Share* share = plan.shares.begin();
  for (; roll >= share->weight; ++share) roll -= share->weight;
  return share->kind;
}

Drop draw_drop(const Turn& turn) {
  const Run& run = turn.run;
  if (run.floor == gatehouse) return run.drops < std::ssize(gatehouse_drops) ? gatehouse_drops[run.drops] : Drop{};
  Random random = turn.dice(Turn::Stream::drop);
  const int size = std::min(run.plan().drop_size + random.below(2) + run.unrest(), side - 1);
  const int first = random.below(side);
  Drop drop{};
  Kind last = Kind::none;
  for (int i = 0; i < size; ++i) drop[(first + i) % side] = last = draw_kind(run.plan(), random, last);
  for (const auto& [number, kind] : treasures) {
    if (number == run.drops) drop[(first + size) % side] = kind;
  }
  return drop;
}

void prepare_drop(Turn& turn) {
  Run& run = turn.run;
  run.next = draw_drop(turn);
  run.turns_to_drop = run.plan().turns_between_drops + run.bonus(Relic::hourglass);
}

/// Of the top row; the left one where two are as near.
std::optional<Cell> nearest_in_top_row(Cells cells, int x) {
  std::optional<Cell> nearest;
  for (const Cell cell : Each{cells & row_at(top)}) {
    if (!nearest || std::abs(cell.x - x) < std::abs(nearest->x - x)) nearest = cell;
  }
  return nearest;
}

void release_drop(Turn& turn) {
  Run& run = turn.run;
  for (int x = 0; x < side; ++x) {
    if (run.next[x] == Kind::none) continue;
    const std::optional<Cell> cell = nearest_in_top_row(run.vacant(), x);
    if (!cell) {
      run.phase = Phase::buried;
      return turn.report(Happening::lost);
    }
    turn.conjure(*cell, run.next[x], Happening::dropped);
  }
  add_to(run.drops, 1);
  // The gatehouse's last drop is there to try the skill on.
  if (run.floor == gatehouse && run.drops == std::ssize(gatehouse_drops)) run.charge = run.full_charge();
  prepare_drop(turn);
}

void drop_door(Turn& turn) {
  const int x = turn.dice(Turn::Stream::door).below(side);
  const std::optional<Cell> cell = nearest_in_top_row(turn.run.vacant(), x);
  if (!cell) return;
  turn.conjure(*cell, Kind::door, Happening::dropped);
  turn.report(Happening::door_opened);
}

void furnish(Turn& turn) {
  Run& run = turn.run;
  if (run.floor == gatehouse) {
    run.place = {1, 0};
    for (const Cell cell : Each{square_at({4, 0})}) run.well.put(cell, {Kind::block});
    return;
  }
  Random random = turn.dice(Turn::Stream::floor);
  run.place = {random.between(2, side - 3), opening_rows};
  for (int index = 0; index < opening_rows * side; ++index) {
    const Cell cell = Cell::at(index);
    const Cell beside = cell.towards(random.percent(50) ? Direction::left : Direction::down);
    run.well.put(cell, {draw_kind(run.plan(), random, beside.is_inside() ? run.well[beside].kind : Kind::none)});
  }
}

}  // namespace

void enter_floor(Turn& turn, int floor) {
  Run& run = turn.run;
  run.phase = Phase::exploring;
  run.floor = floor;
  run.floor_turns = run.floor_kills = run.drops = 0;
  run.is_boss_beaten = false;
  run.aim = 0;
  run.well = {};
  furnish(turn);
  prepare_drop(turn);
  turn.report(Happening::entered, floor);
}

void let_things_fall(Turn& turn) {
  const Run& run = turn.run;
  Cells fallen = 0;
  // From the floor up, so that a stack falls as one.
  for (const Cell cell : Each{run.well.filled() & ~run.well.boss() & ~row_at(0)}) {
    const Cell below = cell.towards(Direction::down);
    if (!below.is_in(run.vacant()) || has_trait(run.well[cell].kind, Trait::flies)) continue;
    turn.move_thing(cell, below);
    fallen |= below.bit();
  }
  const Cells ground = row_at(0) | (~run.vacant() & ~fallen) << side;
  for (const Cell cell : Each{fallen & ground}) turn.report(Happening::landed, cell.index());
}

void supply(Turn& turn) {
  Run& run = turn.run;
  if (run.floor_kills >= run.plan().quota && run.well.boss() == 0 && run.well.all(Kind::door) == 0) {
    const bool is_guarded = run.plan().boss != Kind::none && !run.is_boss_beaten;
    is_guarded ? summon_boss(turn) : drop_door(turn);
  }
  if (run.floor == gatehouse ? run.well.filled() == 0 : --run.turns_to_drop == 0) release_drop(turn);
}

}  // namespace ochi::dungeon
