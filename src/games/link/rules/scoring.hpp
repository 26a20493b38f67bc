#pragma once

#include "games/link/rules/heap.hpp"

// A `worth` counts toys, and a big one as five.
namespace ochi::link {

inline constexpr int points_per_blasted_toy = 150;
inline constexpr int fever_factor = 3;

/// Each toy scores 50 more than the one before, from 100 to 1,000.
constexpr int chain_points(int worth) {
  int points = 0;
  for (int toy = 0; toy < worth; ++toy) points += std::min(100 + 50 * toy, 1000);
  return points;
}

/// Each step of a combo adds 2%, until the points are doubled.
constexpr int with_bonuses(int points, int combo, bool is_fever) {
  return points * (100 + 2 * std::min(combo - 1, 50)) / 100 * (is_fever ? fever_factor : 1);
}

/// Where there is no clock, a score bomb stands in for a time bomb.
constexpr Kind bomb_for(int worth, bool has_clock) {
  return worth >= 15               ? Kind::grand_bomb
         : worth >= 12             ? Kind::score_bomb
         : worth >= 9 && has_clock ? Kind::time_bomb
         : worth >= 9              ? Kind::score_bomb
         : worth >= 7              ? Kind::bomb
                                   : Kind::none;
}

/// The chain's toys will pop one after another, and the last may leave a bomb.
constexpr void light_fuses(Heap& heap, const Chain& chain, bool has_clock) {
  if (bomb_count(heap) < most_bombs) heap[last_of(chain)].leaves = bomb_for(worth_of(heap, slots_of(chain)), has_clock);
  for (int rank = 0; rank < chain.size(); ++rank) {
    heap[chain[rank]].fuse = rank + 1;
    heap[chain[rank]].rank = rank;
  }
}

constexpr bool gives_time(Kind bomb) { return bomb == Kind::time_bomb || bomb == Kind::grand_bomb; }
constexpr bool doubles_points(Kind bomb) { return bomb == Kind::score_bomb || bomb == Kind::grand_bomb; }
constexpr int blast_radius(Kind bomb) { return bomb == Kind::grand_bomb ? 260 : 190; }

}  // namespace ochi::link
