#pragma once

#include "games/tetromino/play/bag.hpp"
#include "games/tetromino/play/falling_piece.hpp"
#include "games/tetromino/play/terms.hpp"
#include "games/tetromino/rules/scoring.hpp"

namespace ochi::tetromino {

/// The first six are those of `Step`.
enum class Button : std::uint8_t { left, right, turn_left, turn_right, half_turn, soft_drop, hard_drop, hold };

constexpr Button button_of(Step step) { return static_cast<Button>(step); }
constexpr Step step_of(Button button) { return static_cast<Step>(button); }

/// Pointer coordinates count this many to a cell, rightward and upward from the field's lower left corner.
inline constexpr int points_per_cell = 100;
inline constexpr int preview_count = 5;

/// Kinds of event, with their values. Those that are packed have their code in packing.hpp.
enum class Happening : std::uint8_t {
  slid,
  /// (is a spin)
  turned,
  blocked,
  held,
  touched_down,
  /// (where it ends, rows)
  dropped,
  /// (placement)
  locked,
  /// (row, its left half, its right half)
  row_cleared,
  /// (clear, its combo, points)
  scored,
  finesse_fault,
  attack_arrived,
  attack_cancelled,
  /// (rows)
  garbage_rose,
  sped_up,
  lost,
};

enum class Phase : std::uint8_t { falling, between_pieces, finished, lost };

struct Tally {
  int score = 0;
  int pieces = 0;
  int lines = 0;
  int rows_dug = 0;
  int quads = 0;
  int spins = 0;
  int best_combo = 0;
  int finesse_faults = 0;
  int sent = 0;

  void hash_into(Hasher& hasher) const {
    hasher.add(score, pieces, lines, rows_dug, quads, spins, best_combo, finesse_faults, sent);
  }
};

/// What the last lock did to the stack.
struct Upheaval {
  /// As they were numbered before.
  RowSet cleared = 0;
  int risen = 0;
};

/// All of a board that anyone may see.
struct Scene {
  Terms terms;
  Stack stack;
  Phase phase = Phase::falling;
  FallingPiece piece;
  std::optional<Piece> hold;
  bool can_hold = true;
  std::array<Piece, preview_count> next{};
  /// What is left in the bag after those, as anyone could count. Nothing in a game that starts with set pieces.
  std::optional<Bag> bag;

  Streak streak;
  int rows_waiting = 0;
  Upheaval upheaval;
  Tally tally;
  int ticks = 0;
  int level = 1;

  const Field& field() const { return stack.field(); }
  bool is_over() const { return phase == Phase::finished || phase == Phase::lost; }
  /// The piece that a hold would bring into play.
  Piece other_piece() const { return hold.value_or(next[0]); }

  void hash_into(Hasher& hasher) const {
    hasher.add(stack, phase, piece, hold.has_value(), other_piece(), can_hold, next, streak, rows_waiting, tally, ticks,
               level);
  }
};

}  // namespace ochi::tetromino
