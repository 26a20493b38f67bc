#pragma once

#include "match/cursor_keys.hpp"

// Times are in ticks. The numbers of the rules are in their tables: foes.hpp, floors.hpp and gear.hpp.
namespace ochi::dungeon {

/// After a move. A press in this time is kept, and taken when it is over.
inline constexpr int move_recovery = 4;
/// After cards come up or a floor begins. A press in this time was meant for what went before, and is dropped.
inline constexpr int scene_recovery = 24;
inline constexpr CursorKeys::Timing walk_repeat{13, 7};
/// Between the steps to a cell that was tapped.
inline constexpr int ticks_per_stride = 7;
/// In points: a drag this long is a step.
inline constexpr int swipe_length = 36;

}  // namespace ochi::dungeon
