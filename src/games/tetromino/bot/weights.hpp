#pragma once

#include <array>

namespace ochi::tetromino {

/// Points for each of these things.
struct Weights {
  /// A row that is sent or cancelled, and the square of those of one clear.
  int attack = 0;
  int burst = 0;
  /// Per cent of a gain that counts for each piece that it waits.
  int delay_percent = 0;
  /// A clear of one to four rows with no spin.
  std::array<int, 4> plain_clear{};
  int wasted_t = 0;
  int back_to_back = 0;
  /// A clear, up to six, of a combo that can go on.
  int combo = 0;
  /// A T or an I at hand.
  int spare_t = 0;
  int spare_i = 0;

  /// Empty cells under a block: those that a slide may fill, the others, and the rows that have those.
  int overhung = 0;
  int hole = 0;
  int hole_row = 0;
  /// A block somewhere over an empty cell, and again one over the highest hole.
  int lid = 0;
  int top_lid = 0;
  /// A change between filled and empty along a row.
  int edge = 0;
  /// The step between two columns, leaving out the well, and its square.
  int step = 0;
  int step_squared = 0;
  /// A row, up to four, that lacks only the well; and a well so many columns from the wall.
  int well_row = 0;
  std::array<int, 5> well_column{};
  /// A place for a T-spin, by the rows that it would clear.
  std::array<int, 3> slot{};
  /// A row of the stack; and, with the garbage that waits, the square of the rows above the safe ones.
  int height = 0;
  int peril = 0;

  /// A row of garbage that rises, or still waits.
  int garbage = 0;
  /// Per cent of what the rival is about to send that counts towards peril.
  int threat_percent = 0;
  /// The square of the rows by which the attacks would lift the rival above the safe ones, after its answer.
  int finish = 0;
};

}  // namespace ochi::tetromino
