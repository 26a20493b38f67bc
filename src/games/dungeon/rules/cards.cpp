#include "games/dungeon/rules/cards.hpp"

#include "games/dungeon/rules/turn.hpp"

namespace ochi::dungeon {
namespace {

void offer_relics(Turn& turn, int count) {
  Run& run = turn.run;
  InlineVector<Relic, relic_count> missing;
  for (int relic = 0; relic < relic_count; ++relic) {
    if (!run.has(static_cast<Relic>(relic))) missing.push_back(static_cast<Relic>(relic));
  }
  Random random = turn.dice(Turn::Stream::loot);
  random.shuffle(missing);
  for (int i = 0; i < std::min(count, missing.size()); ++i) run.offers.push_back(missing[i]);
}

void gain_relic(Turn& turn, Relic relic) {
  Run& run = turn.run;
  const int health_before = run.full_health();
  run.relics |= 1U << static_cast<int>(relic);
  run.offers.clear();
  heal_hero(turn, run.full_health() - health_before);
  run.charge = std::min(run.charge, run.full_charge());
  run.multiplier = std::max(run.multiplier, run.lowest_multiplier());
  if (relic == Relic::leaf) run.poison = 0;
}

void buy(Turn& turn, Ware ware) {
  Run& run = turn.run;
  run.sold |= 1U << static_cast<int>(ware);
  if (ware == Ware::whetstone) add_to(run.whetstones, 1, most_upgrades);
  if (ware == Ware::key) add_to(run.keys, 1, most_keys);
  if (ware == Ware::relic) gain_relic(turn, run.offers[0]);
  if (ware == Ware::meal) {
    add_to(run.meals, 1, most_upgrades);
    heal_hero(turn, run.full_health() / 2);
  }
}

void set_out(Turn& turn, Hero hero) {
  Run& run = turn.run;
  run.hero = hero;
  run.health = run.full_health();
  enter_floor(turn, run.floor);
  // The gatehouse has a chest, and who skips it loses nothing.
  if (run.floor != gatehouse) open_chest(turn);
}

}  // namespace

Cards cards_of(const Run& run) {
  Cards cards;
  if (run.phase == Phase::choosing_hero) {
    for (int hero = 0; hero < std::ssize(callings); ++hero) cards.push_back({Card::Sort::hero, hero});
  } else if (run.phase == Phase::at_chest) {
    for (const Relic relic : run.offers) cards.push_back({Card::Sort::relic, static_cast<int>(relic)});
  } else if (run.phase == Phase::in_camp) {
    for (int ware = 0; ware < std::ssize(stocks); ++ware) {
      const int price = stocks[ware].price * (run.floor + 1) / 2 * (100 - run.bonus(Relic::crown)) / 100;
      const bool is_out = static_cast<Ware>(ware) == Ware::relic && run.offers.empty();
      cards.push_back({Card::Sort::ware, ware, price, is_out || (run.sold >> ware & 1) != 0});
    }
    cards.push_back({Card::Sort::stairs});
  }
  return cards;
}

void open_chest(Turn& turn) {
  Run& run = turn.run;
  offer_relics(turn, relics_in_chest);
  if (run.offers.empty()) {
    add_to(run.gems, chest_gems);
    add_to(run.tally.score, chest_gems);
    return turn.report(Happening::earned, run.place.index(), chest_gems, 1);
  }
  run.phase = Phase::at_chest;
  turn.report(Happening::opened_chest);
}

void leave_floor(Turn& turn) {
  Run& run = turn.run;
  run.poison = 0;
  add_to(run.tally.score, run.floor * (points_per_floor + std::max(unrest_starts - run.floor_turns, 0)));
  if (run.floor == gatehouse) {
    run.health = run.full_health();
    enter_floor(turn, gatehouse + 1);
  } else if (run.floor == last_floor) {
    run.phase = Phase::won;
    turn.report(Happening::won);
  } else {
    run.phase = Phase::in_camp;
    offer_relics(turn, 1);
    turn.report(Happening::camped);
  }
}

void take_card(Turn& turn, int index) {
  Run& run = turn.run;
  const Card card = cards_of(run)[index];
  run.gems -= card.price;
  turn.report(Happening::chose);
  switch (card.sort) {
    case Card::Sort::hero:
      return set_out(turn, static_cast<Hero>(card.which));
    case Card::Sort::relic:
      run.phase = Phase::exploring;
      return gain_relic(turn, static_cast<Relic>(card.which));
    case Card::Sort::ware:
      return buy(turn, static_cast<Ware>(card.which));
    case Card::Sort::stairs:
      run.offers.clear();
      run.sold = 0;
      return enter_floor(turn, run.floor + 1);
  }
}

}  // namespace ochi::dungeon
