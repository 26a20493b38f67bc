#pragma once

#include "core/inline_vector.hpp"
#include "core/text.hpp"
#include "games/dungeon/rules/well.hpp"

namespace ochi::dungeon {

/// What falls in together, by column.
using Drop = std::array<Kind, side>;

struct Share {
  Kind kind;
  int weight;
};

struct Floor {
  Text name;
  /// The kills that bring the boss, or else the door.
  int quota;
  /// Added to the health and the attack of all foes but bosses.
  int toughness;
  int ferocity;
  /// Each drop has this many things, or one more.
  int drop_size;
  int turns_between_drops;
  /// A turn passes by itself after so long.
  int ticks_per_turn;
  Kind boss;
  InlineVector<Share, 8> shares;
};

// clang-format off
inline constexpr std::array<Floor, 7> floors{{
    {{"The Gatehouse", "入口の間"}, 8, 0, 0, 0, 1, 60, Kind::none,
     {{Kind::slime, 1}, {Kind::rat, 1}}},
    {{"Mossy Cellar", "こけむす地下室"}, 30, 0, 1, 2, 4, 130, Kind::none,
     {{Kind::block, 30}, {Kind::potion, 10}, {Kind::slime, 25}, {Kind::rat, 22}, {Kind::bat, 8}, {Kind::goblin, 8}}},
    {{"Fungus Caves", "キノコの洞くつ"}, 36, 1, 1, 2, 4, 120, Kind::serpent,
     {{Kind::block, 28}, {Kind::potion, 10}, {Kind::slime, 14}, {Kind::mushroom, 10}, {Kind::spider, 18}, {Kind::bat, 8}, {Kind::goblin, 12}}},
    {{"Frozen Halls", "氷の回廊"}, 48, 4, 2, 3, 5, 110, Kind::none,
     {{Kind::block, 28}, {Kind::potion, 9}, {Kind::wolf, 22}, {Kind::skeleton, 18}, {Kind::golem, 8}, {Kind::rat, 14}, {Kind::mimic, 1}}},
    {{"The Crypt", "王の墓所"}, 48, 5, 3, 3, 5, 100, Kind::lich,
     {{Kind::block, 26}, {Kind::potion, 9}, {Kind::skeleton, 22}, {Kind::ghost, 20}, {Kind::witch, 8}, {Kind::spider, 12}, {Kind::mimic, 1}}},
    {{"The Deep Forge", "地底のかじ場"}, 56, 7, 4, 3, 4, 95, Kind::none,
     {{Kind::block, 26}, {Kind::potion, 8}, {Kind::imp, 16}, {Kind::golem, 12}, {Kind::troll, 12}, {Kind::goblin, 22}, {Kind::mimic, 1}}},
    {{"Dragon's Lair", "竜のすみか"}, 52, 8, 4, 3, 4, 90, Kind::dragon,
     {{Kind::block, 26}, {Kind::potion, 8}, {Kind::imp, 16}, {Kind::troll, 12}, {Kind::wolf, 18}, {Kind::ghost, 14}, {Kind::witch, 6}}},
}};
// clang-format on

/// The first fight, in which each drop waits until the well is empty.
inline constexpr int gatehouse = 0;
inline constexpr int last_floor = static_cast<int>(floors.size()) - 1;

inline constexpr std::array<Drop, 5> gatehouse_drops = [] {
  using enum Kind;
  return std::array<Drop, 5>{{{none, none, slime, slime, slime, slime},
                              {none, none, none, rat},
                              {none, none, none, potion, potion},
                              {none, none, key, none, none, chest},
                              {none, none, slime, rat, slime}}};
}();

/// Leaving a floor scores this and the turns left before unrest, times its number.
inline constexpr int points_per_floor = 250;
/// The rows that are filled when a floor begins.
inline constexpr int opening_rows = 3;
/// A floor's drops that bring something more, by their number.
inline constexpr std::array<std::pair<int, Kind>, 3> treasures{{{2, Kind::key}, {5, Kind::chest}, {11, Kind::chest}}};
/// How often, in percent, a thing is like the one beside it. Mimics come alone.
inline constexpr int usual_clumping = 45;
inline constexpr int crowd_clumping = 70;

/// From this turn of a floor on, unrest grows by one every so many turns. Each adds to attacks and to drops.
inline constexpr int unrest_starts = 300;
inline constexpr int turns_per_unrest = 40;
inline constexpr int most_unrest = 20;

}  // namespace ochi::dungeon
