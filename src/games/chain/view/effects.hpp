#pragma once

#include "draw/callout.hpp"
#include "draw/particles.hpp"
#include "draw/shake.hpp"
#include "games/chain/view/layout.hpp"
#include "match/board.hpp"

namespace ochi::chain {

/// What lingers on screen after an event: sparks, shaking and words.
class Effects {
 public:
  void react(const Event& event);
  void advance(float seconds);
  void draw(Canvas& canvas, const Grid& grid, Rect well) const;

  float time() const { return static_cast<float>(time_); }
  /// In cells.
  Vec shake() const { return shake_.offset(); }
  float seconds_since_loss() const { return since(lost_at_); }
  // Each from 0 to 1 after its event.
  float entrance() const { return progress(since(appeared_at_), 0, 0.16F); }
  float cancellation() const { return progress(since(cancelled_at_), 0, 0.8F); }
  float tray_change() const { return progress(since(tray_at_), 0, 0.3F); }

 private:
  static constexpr double long_ago = -100;

  float since(double moment) const { return static_cast<float>(time_ - moment); }

  double time_ = 0;
  double appeared_at_ = long_ago;
  double tray_at_ = long_ago;
  double cancelled_at_ = long_ago;
  double lost_at_ = long_ago;
  Shake shake_;
  Callout callout_;
  Particles sparks_;
};

}  // namespace ochi::chain
