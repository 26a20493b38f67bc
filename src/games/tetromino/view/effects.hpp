#pragma once

#include "draw/lingering.hpp"
#include "games/tetromino/view/layout.hpp"
#include "games/tetromino/view/motion.hpp"
#include "match/board.hpp"

namespace ochi::tetromino {

/// What lingers on screen after an event: trails, flashes, sparks, shaking and words.
class Effects : public Lingering {
 public:
  void react(const Event& event);

  /// These go under the stack, and over it.
  void draw_behind(Canvas& canvas, const Grid& grid, const Scene& scene, bool calm) const;
  void draw_in_front(Canvas& canvas, const Grid& grid, Rect well, bool calm) const;

  Tween tween(const Scene& scene, float fraction) const;
  float seconds_since_loss() const { return since(lost_at_); }
  // Each from 0 to 1 after its event.
  float arrival() const { return progress(since(attack_at_), 0, 0.3F); }
  float swap() const { return progress(since(held_at_), 0, 0.18F); }
  float fault() const { return progress(since(fault_at_), 0, 0.6F); }

 private:
  struct Mark {
    Pose pose;
    int rows = 0;
    double at = long_ago;
  };
  struct ClearedRow {
    int y;
    BlockRow blocks;
  };

  void call_out(const Clear& clear, int points);
  void draw_trail(Canvas& canvas, const Grid& grid) const;

  double slid_at_ = long_ago;
  double locked_at_ = long_ago;
  double attack_at_ = long_ago;
  double held_at_ = long_ago;
  double fault_at_ = long_ago;
  double lost_at_ = long_ago;
  Mark trail_;
  Mark flash_;
  /// By the last lock.
  std::vector<ClearedRow> cleared_;
};

}  // namespace ochi::tetromino
