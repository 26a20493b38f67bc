#pragma once

#include <array>

namespace ochi::sixball {

/// For a form with 2, 3, 4 and 5 of its balls in place.
using ByProgress = std::array<int, 4>;

/// What a bot cares about, in points. Whole numbers, so that it chooses alike on every machine.
struct Weights {
  /// For each ball sent, and the per cent of that which counts for each piece that it waits.
  int attack = 0;
  int delay_percent = 0;

  /// A ring, a pyramid with its tip up and down, and a level and a slanted straight.
  std::array<ByProgress, 5> progress{};
  /// Per cent of a form's worth that is left for each other ball needed to hold up its empty cells.
  ByProgress filler_percent{};
  /// The same for each ball of its colour that touches it from outside, and may clear it too soon.
  ByProgress stray_percent{};
  /// Per cent that a colour's second-best form counts.
  int second_percent = 0;
  /// Per cent of the lesser that is lost where the best forms of two colours need one cell.
  int clash_percent = 0;
  /// The same where one stands on balls of the other's colour, and so falls apart when that clears.
  int undermined_percent = 0;

  /// For each two like balls that touch, and again where one of them is at the surface.
  int pair = 0;
  int open_pair = 0;
  int ball = 0;
  int open_ball = 0;
  /// Times the square of each colour's balls, all of which one shape clears; in sixteenths.
  int one_colour = 0;
  /// Times the square of the balls, waiting ones included, beyond `roomy_balls`; in sixteenths.
  int crowding = 0;
  int roomy_balls = 0;
  /// For each ball in the top two rows below the line.
  int near_line = 0;

  /// Per cent of the worth of forms, and of later attacks, that is left when an attack is about to land on them.
  int buried_percent = 0;
  /// Per cent of what the rival can send with the pieces in sight that counts as waiting.
  int threat_percent = 0;
  /// More for each ball sent, for every ten by which the rival's balls, waiting ones included, exceed `roomy_balls`.
  int finish = 0;
};

}  // namespace ochi::sixball
