#pragma once

#include "games/dungeon/play/scene.hpp"

namespace ochi::dungeon {

/// Turns keys, pointers and time into moves.
class Play {
 public:
  explicit Play(const Scene& start) : scene_(start) {}

  void tick(const Exchange& exchange);
  /// With the seed, which a seat may not see.
  const Scene& scene() const { return scene_; }

  void hash_into(Hasher& hasher) const;

 private:
  bool has_cards() const { return scene_.run.phase != Phase::exploring; }

  void read(const Exchange& exchange, const Input& input);
  void press(const Exchange& exchange, Button button);
  void read_guide(const Exchange& exchange, int pages);
  void point_at_cards(const Exchange& exchange, const Input& input);
  void point_at_well(const Exchange& exchange, const Input& input);
  void tap(const Exchange& exchange, Cell cell);
  /// Walking on without a new press never strikes, and never steps under an attack.
  bool is_safe(Direction way) const;
  void stride(const Exchange& exchange, Cell goal);
  void request(const Exchange& exchange, Move move);
  void make(const Exchange& exchange, Move move);

  Scene scene_;
  CursorKeys keys_;
  bool is_clock_running_ = false;
  /// Presses are dropped, not kept, until the recovery is over.
  bool is_deaf_ = false;
  std::optional<Move> kept_;
  /// Where a pointer went down, or last made a step.
  std::optional<BoardPoint> anchor_;
  bool has_swiped_ = false;
  /// The cell that the hero walks to, after a tap.
  std::optional<Cell> goal_;
};

}  // namespace ochi::dungeon
