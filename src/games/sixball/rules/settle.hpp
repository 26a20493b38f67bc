#pragma once

#include "games/sixball/rules/well.hpp"

// How loose balls fall and roll, for bit sets of any width.
namespace ochi::sixball {

/// The balls that move in one step, by the cells that they leave.
template <class Bits>
struct Moves {
  Bits down{};
  Bits left{};
  Bits right{};

  constexpr Bits all() const { return down | left | right; }
  /// Where the given balls are after the step.
  constexpr Bits carry(const Bits& balls) const {
    return (balls & ~all()) | (balls & down) >> two_rows | (balls & left) >> north_east | (balls & right) >> north_west;
  }
  constexpr void hash_into(Hasher& hasher) const { hasher.add(down, left, right); }
};

/// Takes from `loose` the balls that the floor holds up. A ball that rests goes on resting until something clears.
template <class Bits>
[[gnu::always_inline]] constexpr Bits still_loose(const Bits& balls, Bits loose) {
  loose &= ~Bits(floor_cells);
  const Bits side_by_side = balls & balls >> east;
  while (true) {
    const Bits resting = balls & ~loose;
    const Bits firm = resting | ~Bits(all_cells);
    const Bits cradled = firm << north_west & firm << north_east;
    const Bits arches = side_by_side & resting << north_east & resting << (north_west - east);
    const Bits held = loose & (cradled | arches | arches << east);
    if (!held) return loose;
    loose &= ~held;
  }
}

/// The moves of one row's loose balls. `balls` has the lower rows as already moved.
template <class Bits>
[[gnu::always_inline]] constexpr Moves<Bits> row_moves(const Bits& balls, const Bits& row, const Bits& if_lean_right) {
  const Bits free = Bits(all_cells) & ~balls;
  const Bits ball_lower_left = balls << north_east;
  const Bits ball_lower_right = balls << north_west;
  const Bits down = row & ~(ball_lower_left | ball_lower_right) & free << two_rows;

  const Bits can_left = row & ~down & free << north_east;
  const Bits can_right = row & ~down & free << north_west;
  const Bits ball_left = balls << east;
  const Bits ball_right = balls >> east;
  const Bits prefers_right = (ball_left & ~ball_right) | (if_lean_right & (ball_left | ~ball_right));
  Bits right = can_right & (prefers_right | ~can_left);
  Bits left = can_left & ~right;

  // Marked at the left one of two balls that want the same cell.
  const Bits clash = right & left >> east;
  const Bits right_wins = Bits(wall_cells) | (if_lean_right & ~(Bits(wall_cells) >> east));
  right &= ~(clash & ~right_wins);
  left &= ~((clash & right_wins) << east);

  const Bits staying = balls & ~(down | left | right);
  return {down, left & ~(ball_lower_right & staying << east), right & ~(ball_lower_left & staying >> east)};
}

/// One step of every loose ball, lowest row first.
template <class Bits>
[[gnu::always_inline]] constexpr Moves<Bits> step_moves(Bits balls, Bits loose, Side lean) {
  const Bits if_lean_right = -Bits(lean == Side::right);
  Moves<Bits> moves;
  while (loose) {
    // The carry of this sum runs along the row and stops in the gap at its end.
    const Bits row = loose & ~(Bits(all_cells) + lowest_bit(loose));
    const Moves<Bits> made = row_moves(balls, row, if_lean_right);
    balls = (balls & ~made.all()) | made.down >> two_rows | made.left >> north_east | made.right >> north_west;
    moves = {moves.down | made.down, moves.left | made.left, moves.right | made.right};
    loose &= ~row;
  }
  return moves;
}

/// Moves the pile by one step, and `loose` with it. No moves means that it has settled.
template <class Bits>
[[gnu::always_inline]] constexpr Moves<Bits> step(Pile<Bits>& pile, Bits& loose, Side lean) {
  loose = still_loose(pile.balls, loose);
  if (!loose) return {};
  const Moves<Bits> moves = step_moves(pile.balls, loose, lean);
  loose = moves.carry(loose);
  pile.balls = {};
  for (Bits& plane : pile.by_colour) pile.balls |= plane = moves.carry(plane);
  return moves;
}

}  // namespace ochi::sixball
