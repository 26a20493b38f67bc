#pragma once

#include "games/sixball/play/steering.hpp"

namespace ochi::sixball {

/// The switches of one board.
struct Variant {
  bool falls = true;
  bool cancels = false;
  bool draws_lean = false;
  bool shows_guide = true;
};

struct Position {
  static constexpr int most_listed = 16;

  /// Quiet, and below the danger line.
  Well well;
  /// The first pieces. Random ones follow.
  InlineVector<Piece, most_listed> pieces;
  InlineVector<Shape, most_listed> waiting;
};

/// One board, tick by tick: a piece is steered, it lands, the well settles and clears, and an attack lands.
class Play {
 public:
  Play(const Position& start, Variant variant, std::uint64_t seed);

  void tick(const Exchange& exchange);

  const Scene& scene() const { return scene_; }
  const char* broken_invariant() const;
  void hash_into(Hasher& hasher) const;

 private:
  Piece draw_piece();
  void spawn();
  void enter(Phase phase, int length);
  void receive(const Exchange& exchange);
  void steer(const Exchange& exchange, bool dropped);
  void descend(const Descent& descent);
  void finish_phase(const Exchange& exchange);
  void settle(const Exchange& exchange);
  void drop_pack();
  void start_clearing(const Exchange& exchange);
  void send(Shape shape, const Exchange& exchange);
  void end_turn(const Exchange& exchange);

  Scene scene_;
  Variant variant_;
  Steering steering_;
  Random piece_random_;
  Random attack_random_;
  Random lean_random_;
  InlineVector<Piece, Position::most_listed> set_pieces_;
  Side lean_ = Side::left;
  bool attack_has_landed_ = false;
  int last_touch_tick_ = 0;
  /// Every ball that has entered the well, to check that none is lost.
  int balls_added_ = 0;
};

}  // namespace ochi::sixball
