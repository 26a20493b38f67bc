#pragma once

#include <array>

namespace ochi::tetromino {

/// Points for each of these things.
struct Weights {
  /// A row that is sent or cancelled.
  int attack;
  /// A clear of one to four rows with no spin.
  std::array<int, 4> plain_clear;
  int wasted_t;
  int back_to_back;
  /// A T or an I at hand.
  int spare_t;
  int spare_i;

  /// Empty cells under a block: those that a slide may fill, the others, and the rows that have those.
  int overhung;
  int hole;
  int hole_row;
  /// A block somewhere over an empty cell.
  int lid;
  /// A change between filled and empty along a row.
  int edge;
  /// The step between two columns, leaving out the well, and its square.
  int step;
  int step_squared;
  /// A row, up to four, that lacks only the well; and a well so many columns from the wall.
  int well_row;
  std::array<int, 5> well_column;
  /// A place for a T-spin, by the rows that it would clear.
  std::array<int, 3> slot;
  /// A row of the stack; and, with the garbage that waits, the square of the rows above the safe ones.
  int height;
  int peril;
};

/// Keeps the stack low and clean, and clears what it can.
inline constexpr Weights tidy{.attack = 20,
                              .plain_clear = {0, 0, 0, 0},
                              .wasted_t = 0,
                              .back_to_back = 0,
                              .spare_t = 0,
                              .spare_i = 0,
                              .overhung = -250,
                              .hole = -300,
                              .hole_row = -300,
                              .lid = -30,
                              .edge = -40,
                              .step = -20,
                              .step_squared = -5,
                              .well_row = 0,
                              .well_column = {},
                              .slot = {},
                              .height = -40,
                              .peril = -15};

/// Builds for T-spins and fours.
inline constexpr Weights attacker{.attack = 200,
                                  .plain_clear = {-200, -300, -400, -100},
                                  .wasted_t = -150,
                                  .back_to_back = 150,
                                  .spare_t = 50,
                                  .spare_i = 20,
                                  .overhung = -120,
                                  .hole = -150,
                                  .hole_row = -250,
                                  .lid = -20,
                                  .edge = -30,
                                  .step = -20,
                                  .step_squared = -5,
                                  .well_row = 60,
                                  .well_column = {0, -40, 30, 40, 20},
                                  .slot = {80, 200, 500},
                                  .height = -20,
                                  .peril = -12};

}  // namespace ochi::tetromino
