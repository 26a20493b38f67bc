#pragma once

#include "games/tetromino/play/scene.hpp"
#include "games/tetromino/play/supply.hpp"
#include "match/board.hpp"

namespace ochi::tetromino {

/// One board's pieces, from spawn to lock, with its score, garbage and goal. `Hands` works it.
class Play {
 public:
  Play(const Position& start, const Terms& terms, std::uint64_t seed);

  /// Before and after the tick's input. `soft_drop` is the speed of that key, while it is down.
  void start_tick(const Exchange& exchange);
  void end_tick(const Exchange& exchange, std::optional<Fixed> soft_drop);

  /// Keeps a turn or a hold for the piece to come, which it may save from a blocked spawn.
  void buffer(Button button);

  // These need a falling piece.
  /// False where it is blocked.
  bool take(Step step, const Exchange& exchange);
  void soft_drop(int rows);
  void hard_drop(const Exchange& exchange);
  void hold(const Exchange& exchange);
  /// A key went down that finesse counts; or a pointer steered, and finesse is not judged.
  void count_press() { ++presses_; }
  void excuse_finesse() { is_finesse_judged_ = false; }

  const Scene& scene() const { return scene_; }
  /// Pieces that have appeared, by hold too.
  int spawns() const { return spawns_; }
  /// Whether the last piece has only just locked by itself.
  bool has_just_slipped() const { return scene_.ticks < slipped_until_; }

  const char* broken_invariant() const;
  void hash_into(Hasher& hasher) const;

 private:
  Piece take_next();
  void spawn(Piece piece);
  void swap_with_hold(const Exchange& exchange);
  void end_if_blocked(const Exchange& exchange);
  void next_turn(const Exchange& exchange);
  void lock(const Exchange& exchange, int rows_dropped = 0);
  void judge_finesse(int rows_dropped, const Exchange& exchange);
  Clear clear_rows(RowSet full, const Exchange& exchange);
  void score(const Clear& clear, const Exchange& exchange);
  void add_points(int points);
  void send(int rows, const Exchange& exchange);
  /// Returns the rows that rose.
  int raise_garbage();
  void update_level(const Exchange& exchange);
  void end(Phase phase, const Exchange& exchange);

  // What every tick reads lies together.
  int rows_to_deal_;
  int spawn_tick_ = 0;
  int spawns_ = 0;
  int slipped_until_ = 0;
  int buffered_quarters_ = 0;
  bool has_buffered_hold_ = false;
  int presses_ = 0;
  bool is_finesse_judged_ = true;
  Scene scene_;
  Supply supply_;
  Garbage garbage_;
};

}  // namespace ochi::tetromino
