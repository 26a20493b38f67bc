#pragma once

#include "games/link/rules/heap.hpp"

// The bowl is three quarters of a circle. An unseen chute goes up from its mouth.
namespace ochi::link {

inline constexpr int bowl_radius = 450;
/// The right end of the rim.
inline constexpr Point bowl_lip{318, -318};
inline constexpr int chute_top = -640;
/// Level with the rim is an unseen lid, which lets toys in and not out.
inline constexpr int lid_level = -360;

/// The corners of the walls, from the top left, down and round.
InlineVector<Point, 21> bowl_outline();

struct Crowding {
  /// How far the deepest pair overlaps, in hundredths of the distance at which it would just touch.
  int deepest = 0;
  /// Of all pairs, as a distance.
  int total = 0;
};
Crowding crowding_of(const Heap& heap);

/// Names what no heap may be, or is null.
const char* fault_in(const Heap& heap);
/// Whether each toy lies on the wall or on another.
bool is_held_up(const Heap& heap);

}  // namespace ochi::link
