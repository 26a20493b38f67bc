#pragma once

#include "games/match3/content/campaign.hpp"
#include "games/match3/rules/clear.hpp"

// A fight in turns on one board, decision by decision.
namespace ochi::match3 {

inline constexpr int most_mana = 20;
inline constexpr int most_shield = 30;
inline constexpr int damage_per_skull = 2;
inline constexpr int damage_per_poison = 3;
/// Of turns, hits, coins and stars.
inline constexpr int most_counted = 9999;

/// What a fighter brings to a fight.
struct Build {
  Creature creature = Creature::knight;
  std::array<int, perk_count> perks{};
  Spells spells{};

  int operator[](Perk perk) const { return perks[static_cast<int>(perk)]; }
  void add(Boon boon) { perks[static_cast<int>(boon.perk)] += boon.amount; }
};

/// `owned` has a bit for each item.
Build hero_build(int calling, int level, int owned);
Build enemy_build(const Lair& lair);

/// With the caster's lore. Damage by the gem gets it once, when it is cast.
int power_of(const Spell& spell, const Build& caster);

struct Fighter {
  Build build;
  int health = 0;
  Mana mana{};
  int shield = 0;
  /// Turns of it that are left.
  int poison = 0;
  int stun = 0;
  /// Skull hits that deal double.
  int rage = 0;
  int turns = 0;
  /// Gathered in this fight.
  int coins = 0;
  int stars = 0;

  static Fighter fresh(const Build& build);
  bool can_cast(int slot) const;
};

/// How a spell changes the board.
struct Alteration {
  Field field;
  Bits destroyed = 0;
};

struct Duel {
  std::array<Fighter, 2> fighters{};
  int active = 0;
  bool keeps_turn = false;

  Fighter& own() { return fighters[active]; }
  Fighter& foe() { return fighters[1 - active]; }
  const Fighter& own() const { return fighters[active]; }
  bool is_over() const { return fighters[0].health == 0 || fighters[1].health == 0; }

  /// The active side takes what a clear takes.
  void collect(const Field& field, const Clear& clear);
  /// One that the active side can cast.
  Alteration cast(int slot, const Field& field, Random& random);
  /// Passes the turn, unless it was kept. Poison, healing and stuns take effect as a turn starts.
  void end_turn();
  void drain_mana();
};

}  // namespace ochi::match3
