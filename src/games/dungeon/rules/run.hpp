#pragma once

#include "games/dungeon/rules/floors.hpp"
#include "games/dungeon/rules/foes.hpp"
#include "games/dungeon/rules/gear.hpp"

namespace ochi::dungeon {

enum class Phase : std::uint8_t { choosing_hero, exploring, at_chest, in_camp, won, slain, buried };

/// Counts stop here, so that a run can always be written down and read again.
inline constexpr int largest_count = 100'000'000;
inline constexpr int most_upgrades = 30;
inline constexpr int most_keys = 9;
inline constexpr int relics_in_chest = 3;

constexpr void add_to(int& count, int amount, int most = largest_count) { count = std::min(count + amount, most); }

struct Tally {
  /// All gems that were ever won, and points for floors.
  int score = 0;
  int turns = 0;
  int kills = 0;
  int largest_group = 0;
  int damage_taken = 0;
};

/// The whole of a run, between two moves.
struct Run {
  /// With the count of turns it decides all chance. A seat sees it as zero.
  std::uint64_t seed = 0;
  Phase phase = Phase::choosing_hero;
  Tally tally;

  Hero hero = Hero::knight;
  Cell place;
  int health = 1;
  /// The turns for which it goes on.
  int poison = 0;
  int charge = 0;
  int meals = 0;
  int whetstones = 0;
  int keys = 0;
  int gems = 0;
  int multiplier = 1;
  /// Since the multiplier last changed or was fed.
  int multiplier_age = 0;
  /// A bit for each.
  std::uint32_t relics = 0;

  int floor = gatehouse;
  int floor_turns = 0;
  int floor_kills = 0;
  Well well;
  Drop next{};
  int turns_to_drop = 1;
  /// On this floor so far.
  int drops = 0;
  /// Where the boss's next blast lands.
  Cells aim = 0;
  bool is_boss_beaten = false;

  /// In the chest, or for sale.
  InlineVector<Relic, relics_in_chest> offers;
  /// A bit for each ware that this camp has sold.
  std::uint32_t sold = 0;

  bool is_over() const { return phase >= Phase::won; }
  const Calling& calling() const { return callings[static_cast<int>(hero)]; }
  const Floor& plan() const { return floors[floor]; }

  bool has(Relic relic) const { return (relics >> static_cast<int>(relic) & 1) != 0; }
  /// The relic's amount, or zero without it.
  int bonus(Relic relic) const { return has(relic) ? charms[static_cast<int>(relic)].amount : 0; }
  int full_health() const { return calling().health + meals * meal_health + bonus(Relic::heart); }
  int power() const { return calling().power + whetstones + bonus(Relic::blade); }
  int full_charge() const { return calling().charge * (100 - bonus(Relic::amulet)) / 100; }
  int lowest_multiplier() const { return std::max(bonus(Relic::ring), 1); }
  int unrest() const {
    if (floor == gatehouse || floor_turns < unrest_starts) return 0;
    return std::min(1 + (floor_turns - unrest_starts) / turns_per_unrest, most_unrest);
  }

  int health_of(Thing foe) const {
    return foe_of(foe.kind).health + (is_boss(foe.kind) ? 0 : plan().toughness) - foe.wounds;
  }
  /// Alone, and before the hero's gear.
  int attack_of(Kind foe) const { return foe_of(foe).attack + (is_boss(foe) ? 0 : plan().ferocity) + unrest(); }
  /// Neither filled nor the hero's.
  Cells vacant() const { return ~(well.filled() | place.bit()); }

  /// Names a rule that it breaks, or is null.
  const char* broken_invariant() const;
  void hash_into(Hasher& hasher) const;
};

}  // namespace ochi::dungeon
