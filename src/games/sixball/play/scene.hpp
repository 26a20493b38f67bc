#pragma once

#include <array>
#include <cstdint>

#include "games/sixball/play/falling_piece.hpp"
#include "games/sixball/play/packs.hpp"
#include "games/sixball/rules/settle.hpp"

namespace ochi::sixball {

enum class Button : std::uint8_t { left, right, turn_left, turn_right, soft_drop, hard_drop };

/// Pointer coordinates count this many to a ball's width, rightward and upward from the well's lower left corner.
inline constexpr int points_per_ball = 100;

/// Kinds of event, with their values.
enum class Happening : std::uint8_t {
  appeared,
  slid,
  turned,
  blocked,
  dropped,
  /// A piece or pack touched down. (is a pack)
  landed,
  /// (x, y)
  ball_landed,
  /// (balls that rolled)
  rolled,
  /// (round of the chain, balls, points)
  clearing,
  /// (shape, colour)
  shape_made,
  /// (x, y, colour)
  ball_burst,
  attack_arrived,
  attack_cancelled,
  sped_up,
  lost,
};

enum class Phase : std::uint8_t { steering, descending, rolling, clearing, lost };

/// A rigid cluster on its way to its cells: straight down until it touches, then the snap.
struct Descent {
  /// Where it ends.
  Cluster cluster;
  /// How far it is from there, in columns and rows, at the start and where it touches.
  Fixed sideways;
  Fixed start_lift;
  Fixed touch_lift;
  int fall_ticks = 0;
  bool is_pack = false;

  void hash_into(Hasher& hasher) const { hasher.add(cluster, sideways, start_lift, touch_lift, fall_ticks, is_pack); }
};

struct Tally {
  int score = 0;
  int pieces = 0;
  int cleared = 0;
  int best_chain = 0;
  int sent = 0;
  std::array<int, shape_count> shapes{};

  void hash_into(Hasher& hasher) const { hasher.add(score, pieces, cleared, best_chain, sent, shapes); }
};

/// All of a board that anyone may see.
struct Scene {
  /// While rolling, as it will be after the step. While clearing, still with the balls that go.
  Well well;
  Phase phase = Phase::steering;
  int phase_tick = 0;
  int phase_length = 0;

  FallingPiece piece;
  Piece next{};
  Descent descent;
  Moves<Cells> moves;
  /// Steps in a row in which balls only fell.
  int fall_steps = 0;
  Cells gone;
  int chain = 0;

  InlineVector<Barrage, 32> waiting;
  /// What is left of the attack that is landing.
  Barrage landing;

  Tally tally;
  int ticks = 0;
  /// From 1. Zero where pieces do not fall by themselves.
  int speed_level = 1;
  bool shows_guide = true;

  int balls_waiting() const {
    int balls = landing.balls;
    for (const Barrage& barrage : waiting) balls += barrage.balls;
    return balls;
  }

  void hash_into(Hasher& hasher) const {
    hasher.add(well, phase, phase_tick, phase_length, piece, next, descent, moves, fall_steps, gone, chain, waiting,
               landing, tally, ticks, speed_level);
  }
};

}  // namespace ochi::sixball
