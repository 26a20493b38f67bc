#include "games/match3/referees/quest.hpp"

#include "games/match3/rules/tactics.hpp"

namespace ochi::match3 {
namespace {

constexpr std::array<std::string_view, 6> page_names{"heroes", "map", "shop", "fight", "spoils", "ending"};
constexpr int most_hoarded = 999'999;

}  // namespace

int Quest::level_at(int experience) {
  int level = 1;
  while (level < top_level && experience >= experience_for_level(level + 1)) ++level;
  return level;
}

bool Quest::is_open(int place) const {
  const int after = lairs()[place].after;
  return !has_beaten(place) && (after == Lair::open_from_the_start || has_beaten(after));
}

Offer Quest::offer(int /*seat*/) const {
  if (page == Page::fight) return Fight::offer(0);
  Offer menu{.has_board = false, .takes_swaps = false};
  const auto add = [&](int choice, bool is_open = true) {
    menu.shown |= 1U << choice;
    menu.open |= is_open ? 1U << choice : 0;
  };
  if (page == Page::heroes) {
    for (int choice = 0; choice < calling_count; ++choice) add(choice);
  } else if (page == Page::map) {
    for (int place = 0; place < lair_count; ++place) {
      if (is_open(place)) add(place);
    }
    add(shop_choice);
    menu.harmless = 1U << shop_choice;
    menu.first = std::countr_zero(menu.open);
  } else if (page == Page::shop) {
    for (int item = 0; item < item_count; ++item) add(item, !owns(item) && coins >= items()[item].price);
    add(life_choice, lives < most_lives && coins >= life_price);
    add(leave_choice);
    menu.columns = shop_columns;
    menu.harmless = 1U << leave_choice;
    menu.first = leave_choice;
  } else {
    add(0);
  }
  return menu;
}

void Quest::on_rest(const Context& context) {
  if (page == Page::map && has_beaten(lair_count - 1)) page = Page::ending;
  if (page != Page::fight) return;
  Fight::on_rest(context);
  if (is_done()) {
    share_spoils(context);
  } else if (duel.active == 1 && wants_move() && !context.gems.swaps().empty()) {
    play_enemy(context);
  }
}

void Quest::play_enemy(const Context& context) {
  ++enemy_ticks;
  if (enemy_ticks == thinking_ticks)
    intent = best_turn(duel, context.gems.field(), tactics_for(lairs()[lair].wits), context.luck);
  if (enemy_ticks < thinking_ticks + pointing_ticks) return;
  enemy_ticks = 0;
  const Move move = std::exchange(intent, no_intent);
  if (move >= Swap::count && duel.own().can_cast(move - Swap::count)) Fight::choose(context, move - Swap::count);
  if (move >= 0 && move < Swap::count) context.gems.try_swap({move}, context.exchange);
}

// What was gathered is kept even after a defeat, so the next try is a little easier.
void Quest::share_spoils(const Context& context) {
  const Fighter& hero = duel.fighters[0];
  const bool has_won = hero.health > 0;
  coins_won = (hero.coins + (has_won ? coins_for_beating(lair) : 0)) * (100 + hero.build[Perk::purse]) / 100;
  experience_won = hero.stars + (has_won ? experience_for_beating(lair) : 0);
  coins = std::min(coins + coins_won, most_hoarded);
  experience = std::min(experience + experience_won, most_hoarded);
  if (has_won) {
    beaten |= 1 << lair;
    context.tallies[0].earn(10 * (lair + 1) * (50 + 100 * hero.health / hero.build[Perk::health]));
    if (lairs()[lair].is_chief) lives = most_lives;
  } else {
    lives = std::max(lives - 1, 0);
  }
  duel.active = 0;
  page = Page::spoils;
  context.report(Happening::fight_ended, {has_won ? 1 : 0});
}

void Quest::choose(const Context& context, int choice) {
  if (page == Page::fight) return Fight::choose(context, choice);
  context.report(Happening::chose);
  if (page == Page::heroes) {
    calling = choice;
    page = Page::map;
  } else if (page == Page::map) {
    page = Page::shop;
    if (choice != shop_choice) start_fight(context, choice);
  } else if (page == Page::shop) {
    buy(choice);
  } else if (page == Page::ending) {
    context.states[0] = Standing::State::finished;
  } else if (lives == 0) {
    context.lose();
  } else {
    page = Page::map;
  }
}

void Quest::buy(int choice) {
  if (choice == leave_choice) {
    page = Page::map;
  } else if (choice == life_choice) {
    coins -= life_price;
    ++lives;
  } else {
    coins -= items()[choice].price;
    owned |= 1 << choice;
  }
}

void Quest::start_fight(const Context& context, int place) {
  page = Page::fight;
  lair = place;
  begin(hero(), enemy_build(lairs()[lair]));
  context.gems.pour(context.luck);
  context.report(Happening::fight_began);
}

std::string_view Quest::name_of_choice(int choice) const {
  if (!Offer::has(offer(0).shown, choice)) return {};
  switch (page) {
    case Page::heroes:
      return name_of(callings()[choice].creature).english;
    case Page::map:
      return choice == shop_choice ? "Shop" : name_of(lairs()[choice].creature).english;
    case Page::shop:
      return choice == leave_choice ? "Leave" : choice == life_choice ? "Life" : items()[choice].name.english;
    case Page::fight:
      return Fight::name_of_choice(choice);
    default:
      return "Go on";
  }
}

void Quest::list(Entries& entries) {
  int page_number = static_cast<int>(page);
  entries.word("page", page_number, page_names);
  page = static_cast<Page>(page_number);
  entries.number("hero", calling, 0, calling_count - 1);
  entries.number("experience", experience, 0, most_hoarded);
  entries.number("coins", coins, 0, most_hoarded);
  entries.number("lives", lives, 0, most_lives);
  entries.number("owned", owned, 0, (1 << item_count) - 1);
  entries.number("beaten", beaten, 0, (1 << lair_count) - 1);
  entries.number("lair", lair, 0, lair_count - 1);
  entries.number("coins_won", coins_won, 0, most_hoarded);
  entries.number("experience_won", experience_won, 0, most_hoarded);
  if (page != Page::fight) return;
  // Builds follow from the above, so a state that is being read gets them here.
  if (duel.fighters[0].build[Perk::health] == 0) begin(hero(), enemy_build(lairs()[lair]));
  Fight::list(entries);
  entries.number("enemy_ticks", enemy_ticks, 0, thinking_ticks + pointing_ticks);
  entries.number("intent", intent, no_intent, Swap::count + most_spells - 1);
}

}  // namespace ochi::match3
