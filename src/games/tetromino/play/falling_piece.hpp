#pragma once

#include "core/fixed.hpp"
#include "games/tetromino/rules/motion.hpp"

namespace ochi::tetromino {

/// The piece in play. Its pose is on the row that it is entering, and it is drawn `lift` above that. It always fits
/// there and, while it has any lift, on the row above.
class FallingPiece {
 public:
  FallingPiece() = default;
  FallingPiece(Piece piece, bool is_smooth) : placement_{spawn_pose(piece)}, is_smooth_(is_smooth) {}

  /// False where it is blocked.
  bool take(const Field& field, Step step, Rotation rotation);
  /// Both return the rows that it enters. `fall` is the last thing that happens to it in a tick.
  int sink(const Field& field, Fixed rows);
  int fall(const Field& field, Fixed rows);
  /// Counts a tick of the lock delay, if it is on the ground. True once that has run out.
  bool wait_to_lock(const Field& field);

  const Placement& placement() const { return placement_; }
  const Pose& pose() const { return placement_.pose; }
  bool is_grounded(const Field& field) const { return lift_ == 0 && !field.fits(pose().moved(0, -1)); }
  /// From 0 up to, but not including, 1.
  Fixed lift() const { return lift_; }
  /// How far it glided in the last tick.
  Fixed last_glide() const { return last_glide_; }
  /// The way of its last slide, as -1 or 1, or 0 where that is not to be shown.
  int last_slide() const { return last_slide_; }
  int lock_ticks() const { return lock_ticks_; }

  void hash_into(Hasher& hasher) const {
    hasher.add(placement_, lift_, owed_, lowest_row_, lock_ticks_, resets_, lifts_, has_landed_);
  }

 private:
  void note_row();

  Placement placement_;
  Fixed lift_;
  /// In a stepped fall, the part of a row that has not been fallen yet.
  Fixed owed_;
  Fixed last_glide_;
  int last_slide_ = 0;
  int lowest_row_ = spawn_row;
  int lock_ticks_ = 0;
  /// These three count from when it reached its lowest row.
  int resets_ = 0;
  int lifts_ = 0;
  bool has_landed_ = false;
  bool is_smooth_ = true;
};

}  // namespace ochi::tetromino
