#pragma once

#include "games/dungeon/rules/moves.hpp"

// The words and letters of positions, which reading and writing share.
namespace ochi::dungeon {

/// In the order of `Kind`, and then the hero.
inline constexpr std::string_view letters = ".#+!$>SRBGKMPWHIOCTXVLD@";
inline constexpr std::string_view aim_letters = ".*";

inline constexpr std::array<std::string_view, 7> phase_ids{"hero", "exploring", "chest", "camp",
                                                           "won",  "slain",     "buried"};
inline constexpr std::array<std::string_view, move_count> move_ids{"left",  "right", "up",    "down",  "wait", "skill",
                                                                   "card1", "card2", "card3", "card4", "card5"};

template <class Row, std::size_t count>
constexpr std::array<std::string_view, count> ids_of(const std::array<Row, count>& table) {
  std::array<std::string_view, count> ids{};
  std::ranges::transform(table, ids.begin(), &Row::id);
  return ids;
}

/// A whole number of a position, and its range.
struct Count {
  std::string_view key;
  int* value;
  int low;
  int high;
};

inline std::array<Count, 18> counts_of(Run& run) {
  return {{{"meals", &run.meals, 0, most_upgrades},
           {"whetstones", &run.whetstones, 0, most_upgrades},
           {"health", &run.health, 1, largest_count},
           {"poison", &run.poison, 0, most_poison},
           {"charge", &run.charge, 0, largest_count},
           {"keys", &run.keys, 0, most_keys},
           {"gems", &run.gems, 0, largest_count},
           {"multiplier", &run.multiplier, 1, highest_multiplier},
           {"multiplier_age", &run.multiplier_age, 0, multiplier_turns - 1},
           {"floor_turns", &run.floor_turns, 0, largest_count},
           {"floor_kills", &run.floor_kills, 0, largest_count},
           {"drops", &run.drops, 0, largest_count},
           {"turns_to_drop", &run.turns_to_drop, 1, 999},
           {"score", &run.tally.score, 0, largest_count},
           {"turns", &run.tally.turns, 0, largest_count},
           {"kills", &run.tally.kills, 0, largest_count},
           {"largest_group", &run.tally.largest_group, 0, cell_count},
           {"damage_taken", &run.tally.damage_taken, 0, largest_count}}};
}

}  // namespace ochi::dungeon
