#include "games/tetromino/play/falling_piece.hpp"

#include "games/tetromino/play/tuning.hpp"

namespace ochi::tetromino {

bool FallingPiece::take(const Field& field, Step step, Rotation rotation) {
  const std::optional<Placement> next = take_step(field, pose(), step, rotation);
  if (!next) return false;
  // Kicks upward are limited, or a piece could be kept in the air for ever.
  const bool is_lift = next->pose.box().y > pose().box().y;
  if (is_lift && lifts_ == most_lifts) return false;
  lifts_ += is_lift ? 1 : 0;
  last_slide_ = is_smooth_ && next->pose.turn == pose().turn ? next->pose.x - pose().x : 0;
  // Field by field, since one wide read of what was just written would stall.
  placement_ = {{pose().piece, next->pose.turn, next->pose.x, next->pose.y}, next->spin};
  if (!field.fits(pose().moved(0, 1))) lift_ = 0;
  if (has_landed_ && resets_ < lock_resets) {
    ++resets_;
    lock_ticks_ = 0;
  }
  note_row();
  return true;
}

void FallingPiece::note_row() {
  if (pose().y >= lowest_row_) return;
  lowest_row_ = pose().y;
  lock_ticks_ = 0;
  resets_ = 0;
  lifts_ = 0;
  has_landed_ = false;
}

int FallingPiece::sink(const Field& field, Fixed rows) {
  if (rows <= lift_) {
    lift_ -= rows;
    return 0;
  }
  const int before = pose().y;
  const Fixed height = before + lift_ - rows;
  const int entered = before - field.landing_row(pose(), height.floor());
  placement_ = {pose().moved(0, -entered), entered == 0 ? placement_.spin : Spin::none};
  lift_ = std::max(height - pose().y, Fixed(0));
  note_row();
  return entered;
}

int FallingPiece::fall(const Field& field, Fixed rows) {
  if (!is_smooth_) {
    const Fixed due = is_grounded(field) ? 0 : owed_ + rows;
    owed_ = due - due.floor();
    return sink(field, due.floor());
  }
  const Fixed lift_before = lift_;
  const int entered = sink(field, rows);
  last_glide_ = entered + lift_before - lift_;
  return entered;
}

bool FallingPiece::wait_to_lock(const Field& field) {
  if (!is_grounded(field)) return false;
  has_landed_ = true;
  return lock_ticks_++ >= lock_delay_ticks;
}

}  // namespace ochi::tetromino
