#include "games/chain/play/falling_pair.hpp"

#include <utility>

#include "games/chain/play/tuning.hpp"

namespace ochi::chain {

bool FallingPair::take(const Heights& heights, Step step) {
  std::optional<Pose> next = take_step(heights, pose_, step);
  const bool is_turn = step == Step::turn_left || step == Step::turn_right;
  const bool is_flip = !next && is_turn && std::exchange(is_set_to_flip_, true);
  if (is_flip) next = take_step(heights, pose_, Step::flip);
  if (!next) return false;
  if (!is_flip && next->pivot.y > pose_.pivot.y) {
    // Or it could be kept in the air for ever.
    if (floor_kicks_ == most_floor_kicks) return false;
    ++floor_kicks_;
    lift_ = 0;
  }
  if (is_turn && is_grounded(heights)) hover_ticks_ = turn_hover_ticks;
  pose_ = *next;
  is_set_to_flip_ = false;
  return true;
}

int FallingPair::fall(const Heights& heights, Fixed rows) {
  const Fixed before = pose_.pivot.y + lift_;
  const Fixed after = std::max(before - rows, Fixed(resting_row(heights, pose_.placement())));
  last_glide_ = before - after;
  lift_ = after - after.floor();
  return std::exchange(pose_.pivot.y, after.floor()) - after.floor();
}

// It uses up the lock delay, so it cannot be renewed for ever.
bool FallingPair::hover(const Heights& heights) {
  const bool is_hovering = std::exchange(hover_ticks_, std::max(hover_ticks_ - 1, 0)) > 0;
  return is_hovering && !is_grounded(heights) && !wait_to_lock();
}

bool FallingPair::wait_to_lock() { return lock_ticks_++ >= lock_delay_ticks; }

}  // namespace ochi::chain
