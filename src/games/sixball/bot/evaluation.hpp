#pragma once

#include <array>

#include "games/sixball/rules/quiet_well.hpp"

namespace ochi::sixball {

/// What a bot cares about, in points. Whole numbers, so that it chooses alike on every machine.
struct Weights {
  /// For each ball sent.
  int attack = 0;
  /// By shape, for a form with 2, 3, 4 and 5 of its balls in place.
  std::array<std::array<int, 4>, shape_count> progress{};
  /// Per cent of a form's worth that is left for each other ball needed to hold up its empty cells.
  int filler_percent = 0;
  /// The same for each ball of its colour that touches it from outside, and may clear it too soon.
  int stray_percent = 0;
  /// Per cent that a colour's second-best form counts.
  int second_percent = 0;
  /// For each two like balls that touch.
  int pair = 0;
  /// The same, where one of them is still at the surface.
  int open_pair = 0;
  int ball = 0;
  /// Times the square of the balls, waiting ones included, beyond `roomy_balls`; in sixteenths.
  int crowding = 0;
  int roomy_balls = 0;
  /// For each ball in the top two rows below the line.
  int near_line = 0;
};

/// How good a pile is to go on from. `incoming` counts the attack balls that wait.
int evaluate(const Pile<Bits128>& pile, int incoming, const Weights& weights);

}  // namespace ochi::sixball
