#pragma once

#include "draw/lingering.hpp"
#include "games/chain/view/layout.hpp"
#include "match/board.hpp"

namespace ochi::chain {

/// What lingers on screen after an event: sparks, shaking and words.
class Effects : public Lingering {
 public:
  void react(const Event& event);
  void draw(Canvas& canvas, const Grid& grid, Rect well) const;

  float seconds_since_loss() const { return since(lost_at_); }
  // Each from 0 to 1 after its event.
  float entrance() const { return progress(since(appeared_at_), 0, 0.16F); }
  float cancellation() const { return progress(since(cancelled_at_), 0, 0.8F); }
  float tray_change() const { return progress(since(tray_at_), 0, 0.3F); }

 private:
  double appeared_at_ = long_ago;
  double tray_at_ = long_ago;
  double cancelled_at_ = long_ago;
  double lost_at_ = long_ago;
};

}  // namespace ochi::chain
