#pragma once

#include "games/chain/play/scene.hpp"
#include "games/chain/play/supply.hpp"
#include "match/auto_shift.hpp"
#include "match/gestures.hpp"

namespace ochi::chain {

/// One board, tick by tick.
class Play {
 public:
  Play(const Position& start, const Terms& terms, std::uint64_t seed);

  void tick(const Exchange& exchange);

  const Scene& scene() const { return scene_; }
  const char* broken_invariant() const;
  void hash_into(Hasher& hasher) const;

 private:
  /// How far the turn has come. Nuisance falls once in each, after the pair.
  enum class Turn : std::uint8_t { not_begun, pair_placed, nuisance_fallen };

  // In steering.cpp.
  void read(const Input& input, const Exchange& exchange);
  void press(Button button, const Exchange& exchange);
  void steer(const Exchange& exchange);
  /// For each row, also towards the next nuisance.
  void score_drop(int rows);

  // In nuisance.cpp.
  void receive(const Exchange& exchange);
  void attack(int points, const Exchange& exchange);
  void drop_nuisance();

  void fill_previews();
  void spawn();
  void enter(Phase phase, int length);
  void lock();
  /// Starts the fall of all that hangs in the air. The `fresh` blobs bounce even where they do not fall.
  void let_fall(const Field& loose, const Cells& fresh = {});
  void start_falling();
  void finish_phase(const Exchange& exchange);
  void start_pop(const Exchange& exchange);
  void end_chain(const Exchange& exchange);
  void end_turn(const Exchange& exchange);
  void add_points(int points);

  Scene scene_;
  Supply supply_;
  Random nuisance_random_;
  AutoShift shift_;
  Gestures gestures_;
  /// What is left of soft drop's taps.
  int soft_ticks_ = 0;
  /// Those that have not yet made a nuisance.
  int spare_points_ = 0;
  bool is_holding_attack_ = false;
  Turn turn_ = Turn::not_begun;
};

}  // namespace ochi::chain
