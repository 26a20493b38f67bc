#pragma once

#include <optional>

#include "games/chain/rules/field.hpp"

// A pair over a settled field: what a press does to it, and where it can get to.
namespace ochi::chain {

inline constexpr int turn_count = 4;

struct Pair {
  Blob pivot = Blob::red;
  Blob child = Blob::red;

  constexpr void hash_into(Hasher& hasher) const { hasher.add(pivot, child); }
  friend constexpr bool operator==(Pair, Pair) = default;
};

/// From the pivot to the child: up, and then clockwise.
constexpr Cell child_offset(int turn) { return std::array<Cell, turn_count>{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}}[turn]; }

struct Placement {
  /// The pivot's column.
  int x = spawn_cell.x;
  int turn = 0;

  constexpr int child_x() const { return x + child_offset(turn).x; }
  constexpr bool is_inside() const { return std::min(x, child_x()) >= 0 && std::max(x, child_x()) < field_width; }
  /// From 0 to 23.
  constexpr int number() const { return x * turn_count + turn; }
  friend constexpr bool operator==(Placement, Placement) = default;
};

constexpr Placement placement_numbered(int number) { return {number / turn_count, number % turn_count}; }

/// A bit for each placement's number.
using Placements = std::uint32_t;

template <class Visit>
constexpr void for_each_placement(Placements placements, Visit visit) {
  for (; placements != 0; placements &= placements - 1) visit(placement_numbered(lowest_index(placements)));
}

struct Pose {
  Cell pivot = spawn_cell;
  int turn = 0;

  constexpr Cell child() const { return pivot + child_offset(turn); }
  constexpr Placement placement() const { return {pivot.x, turn}; }
  constexpr void hash_into(Hasher& hasher) const { hasher.add(pivot.x, pivot.y, turn); }
  friend constexpr bool operator==(Pose, Pose) = default;
};

/// A flip is what a second press of a turn does between two walls.
enum class Step : std::uint8_t { left, right, turn_left, turn_right, flip };

/// Nothing where the step is blocked.
std::optional<Pose> take_step(const Heights& heights, Pose pose, Step step);
/// The pivot's row once either half rests.
int resting_row(const Heights& heights, Placement placement);

Placements reachable(const Heights& heights, Pose from = {});
/// Whether the goal is one of those.
bool can_reach(const Heights& heights, Pose from, Placement goal);
/// For a goal that is reachable, and not yet reached.
Step first_step(const Heights& heights, Pose from, Placement goal);
/// Of a pair of one colour, only one of two placements that do the same.
Placements distinct(Placements placements, Pair pair);

constexpr void place(Field& field, Pair pair, Placement placement) {
  const bool is_child_first = placement.turn == 2;
  field.stack(placement.x, is_child_first ? pair.child : pair.pivot);
  field.stack(placement.child_x(), is_child_first ? pair.pivot : pair.child);
}

constexpr bool is_lost(const Field& field) { return (field.filled(spawn_cell.x) & row_bit(spawn_cell.y)) != 0; }

}  // namespace ochi::chain
