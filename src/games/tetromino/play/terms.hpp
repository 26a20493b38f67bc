#pragma once

#include <vector>

#include "games/tetromino/rules/motion.hpp"
#include "games/tetromino/rules/stack.hpp"

// What is settled before play starts.
namespace ochi::tetromino {

/// How one person's keys act. Times are in ticks.
struct Handling {
  int shift_delay = 10;
  /// Zero is instant.
  int shift_interval = 2;
  /// Times the speed of the fall. Zero is instant.
  int soft_drop_factor = 20;
  /// Auto-shift waits at least this long after a spawn or a turn.
  int delay_cut = 0;
  /// A turn or a hold that is pressed before a piece appears acts on that piece.
  bool buffers = true;
  bool guards_drop = true;
  bool is_smooth = true;
  bool shows_ghost = true;
};

struct Terms {
  enum class Speedup : std::uint8_t { none, by_lines, by_time };

  /// At zero, pieces neither fall nor lock by themselves.
  int first_level = 1;
  Speedup speedup = Speedup::none;
  /// What finishes the game. Zero for none.
  int lines_to_clear = 0;
  int rows_to_dig = 0;
  int time_limit = 0;

  int handicap_rows = 0;
  int spawn_delay = 0;
  int clear_delay = 0;
  Rotation rotation{};
  Handling handling{};
};

struct Position {
  static constexpr int most_pieces = 200;

  Stack stack;
  std::optional<Piece> hold;
  /// These come before the first bag.
  std::vector<Piece> pieces;
  int rows_waiting = 0;
};

}  // namespace ochi::tetromino
