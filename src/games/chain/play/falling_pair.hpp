#pragma once

#include "core/fixed.hpp"
#include "games/chain/rules/pair.hpp"

namespace ochi::chain {

/// The pair in play. Its pose is on the row that it is entering, and it is drawn `lift` above that.
class FallingPair {
 public:
  FallingPair() = default;
  /// One that falls by itself starts half a row up, so that there is time to get over a high column.
  FallingPair(Pair colours, bool falls) : colours_(colours), lift_(falls ? Fixed::ratio(1, 2) : 0) {}

  /// False where it is blocked. A turn that is blocked twice between two walls flips it.
  bool take(const Heights& heights, Step step);
  /// Returns the rows that it enters.
  int fall(const Heights& heights, Fixed rows);
  /// Counts a tick of the pause after a turn on the ground, in which it can be slid up onto a step. False once over.
  bool hover(const Heights& heights);
  /// Counts a tick of the lock delay. True once that has run out.
  bool wait_to_lock();

  Pair colours() const { return colours_; }
  Pose pose() const { return pose_; }
  bool is_grounded(const Heights& heights) const {
    return lift_ == 0 && pose_.pivot.y == resting_row(heights, pose_.placement());
  }
  Fixed lift() const { return lift_; }
  /// How far it glided in the last tick.
  Fixed last_glide() const { return last_glide_; }

  void hash_into(Hasher& hasher) const {
    hasher.add(colours_, pose_, lift_, hover_ticks_, lock_ticks_, floor_kicks_, is_set_to_flip_);
  }

 private:
  Pair colours_;
  Pose pose_;
  Fixed lift_;
  Fixed last_glide_;
  int hover_ticks_ = 0;
  int lock_ticks_ = 0;
  int floor_kicks_ = 0;
  bool is_set_to_flip_ = false;
};

}  // namespace ochi::chain
