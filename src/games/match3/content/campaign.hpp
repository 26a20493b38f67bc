#pragma once

#include <span>

#include "core/inline_vector.hpp"
#include "games/match3/content/creatures.hpp"
#include "games/match3/content/spells.hpp"

// Quest's heroes, items and enemies. Saved games name them by their places here, so new ones go at the end.
namespace ochi::match3 {

/// What items give a hero, and what makes an enemy special.
enum class Perk : std::uint8_t {
  health,
  might,
  armour,
  ward,
  healing,
  thorns,
  venom,
  head_start,
  lore,
  fury,
  greed,
  purse
};
inline constexpr int perk_count = 12;

struct Boon {
  Perk perk = Perk::health;
  int amount = 0;
};

/// With {} for the amount.
Text about(Perk perk);

inline constexpr int most_spells = 5;
using Spells = InlineVector<SpellId, most_spells>;

struct Calling {
  Creature creature;
  Text about;
  int health;
  int health_per_level;
  Boon gift;
  Spells spells;
};
inline constexpr int calling_count = 3;
/// At which a hero learns each spell.
inline constexpr std::array<int, most_spells> spell_levels{1, 1, 3, 6, 9};

std::span<const Calling, calling_count> callings();

struct Item {
  enum class Shape : std::uint8_t { sword, shield, helm, potion, ring, amulet, boots, book, bow, chest };

  Text name;
  Shape shape;
  int price;
  Boon boon;
};
inline constexpr int item_count = 10;

std::span<const Item, item_count> items();

/// A place on the map, and who waits there.
struct Lair {
  static constexpr int open_from_the_start = -1;

  Text place;
  /// From 0 to 100, on a map that lies on its side.
  int x;
  int y;
  /// The lair that bars the way here.
  int after;
  Creature creature;
  Text advice;
  int health;
  /// From 0 to 100: how well it plays.
  int wits;
  InlineVector<Boon, 3> boons;
  Spells spells;
  /// Beating it gives back all lives.
  bool is_chief = false;
};
inline constexpr int lair_count = 17;

/// Easiest first. The last ends the campaign.
std::span<const Lair, lair_count> lairs();

constexpr int experience_for_beating(int lair) { return 10 + 6 * lair; }
constexpr int coins_for_beating(int lair) { return 15 + 4 * lair; }
/// In all.
constexpr int experience_for_level(int level) { return 10 * level * (level - 1); }
inline constexpr int top_level = 15;

}  // namespace ochi::match3
