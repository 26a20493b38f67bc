#pragma once

#include "games/dungeon/rules/happening.hpp"
#include "games/dungeon/rules/run.hpp"

// The parts of a move, for the rules' own use.
namespace ochi::dungeon {

/// A run while one move is played out.
struct Turn {
  /// Each has its own random numbers, new in every turn.
  enum class Stream : std::uint8_t { floor, drop, loot, boss, door, count };

  Run& run;
  /// Null where nobody watches, as in search.
  std::vector<Event>* events = nullptr;
  /// The foes that have had their part in this turn.
  Cells spent = 0;

  void report(Happening what, int first = 0, int second = 0, int third = 0) const {
    if (events) events->push_back({.kind = static_cast<int>(what), .values = {first, second, third}});
  }
  void report_thing(Happening what, Cell cell) const {
    report(what, cell.index(), static_cast<int>(run.well[cell].kind));
  }
  Random dice(Stream stream) const {
    const auto moment = static_cast<std::uint64_t>(run.tally.turns) * floors.size() + run.floor;
    return Random(run.seed, moment * static_cast<int>(Stream::count) + static_cast<int>(stream));
  }

  void move_thing(Cell from, Cell to) const {
    run.well.put(to, run.well.take(from));
    report(Happening::moved, from.index(), to.index());
  }
  /// Whatever was there is crushed.
  void conjure(Cell cell, Kind kind, Happening how = Happening::appeared) const {
    if (cell.is_in(run.well.filled())) report_thing(Happening::crushed, cell);
    run.well.put(cell, {kind});
    report_thing(how, cell);
  }
};

// health.cpp
void hurt_hero(Turn& turn, int damage);
void heal_hero(Turn& turn, int health);
void poison_hero(Turn& turn);
/// What time alone does: poison, the leaf, and the multiplier's decay.
void age_hero(Turn& turn);

// blows.cpp
void walk(Turn& turn, Direction way);
void use_skill(Turn& turn);

// habits.cpp
void strike_back(Turn& turn, Cell foe);
void let_foes_act(Turn& turn);

// boss.cpp
void summon_boss(Turn& turn);
void let_boss_act(Turn& turn, Cell corner);

// supply.cpp
void enter_floor(Turn& turn, int floor);
void let_things_fall(Turn& turn);
/// The next drop, the boss and the door, as they are due.
void supply(Turn& turn);

// cards.cpp
void open_chest(Turn& turn);
void leave_floor(Turn& turn);
void take_card(Turn& turn, int index);

}  // namespace ochi::dungeon
