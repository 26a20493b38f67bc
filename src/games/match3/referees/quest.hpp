#pragma once

#include "games/match3/referees/fight.hpp"

namespace ochi::match3 {

/// The campaign. Side 0 is the hero; the referee plays side 1.
struct Quest : Fight {
  /// What a choice is on each page: a calling; a lair or the shop; an item, a life or the way out; a spell; going on.
  enum class Page : std::uint8_t { heroes, map, shop, fight, spoils, ending };
  static constexpr int shop_choice = lair_count;
  static constexpr int life_choice = item_count;
  static constexpr int leave_choice = item_count + 1;
  static constexpr int shop_columns = 2;

  static constexpr int most_lives = 5;
  static constexpr int life_price = 70;
  /// An enemy thinks, and then points at its move for a moment.
  static constexpr int thinking_ticks = 25;
  static constexpr int pointing_ticks = 25;
  static constexpr int no_intent = -1;

  Page page = Page::heroes;
  int calling = 0;
  int experience = 0;
  int coins = 0;
  int lives = most_lives;
  /// A bit for each item, and for each lair.
  int owned = 0;
  int beaten = 0;
  /// Of the present fight, or the last.
  int lair = 0;
  int coins_won = 0;
  int experience_won = 0;
  int enemy_ticks = 0;
  Move intent = no_intent;

  static int level_at(int experience);
  Build hero() const { return hero_build(calling, level_at(experience), owned); }
  bool owns(int item) const { return (owned >> item & 1) != 0; }
  bool has_beaten(int place) const { return (beaten >> place & 1) != 0; }
  bool is_open(int place) const;
  int fights_won() const { return std::popcount(static_cast<unsigned>(beaten)); }

  /// Only victories score, so that a long fight is worth no more than a short one.
  static int worth_of(const Popped& /*popped*/) { return 0; }
  bool wants_move() const { return page == Page::fight && Fight::wants_move(); }
  Offer offer(int seat) const;
  void on_rest(const Context& context);
  void choose(const Context& context, int choice);
  std::string_view name_of_choice(int choice) const;
  void list(Entries& entries);

 private:
  void play_enemy(const Context& context);
  void share_spoils(const Context& context);
  void buy(int choice);
  void start_fight(const Context& context, int place);
};

}  // namespace ochi::match3
