#pragma once

#include <array>

#include "draw/lingering.hpp"
#include "games/sixball/view/layout.hpp"
#include "match/board.hpp"

namespace ochi::sixball {

/// What lingers on screen after an event: squashes, sparks, shaking and words.
class Effects : public Lingering {
 public:
  Effects() { landed_at_.fill(long_ago); }

  void react(const Event& event);
  void draw(Canvas& canvas, const Layout& layout) const;

  /// The scale of the ball in a cell.
  Vec squash(Cell cell) const;
  /// From 0 to 1, as the newest attack settles into the tray.
  float arrival() const { return progress(since(attack_at_), 0, 0.3F); }
  /// From 0 to 1, as a new piece comes in.
  float entrance() const { return progress(since(appeared_at_), 0, 0.16F); }

 private:
  struct Ripple {
    Vec place;
    Paint paint;
    double at;
  };

  void call_out(int chain, int points);

  std::array<double, index_of({0, well_rows})> landed_at_{};
  double attack_at_ = long_ago;
  double appeared_at_ = long_ago;
  /// Shapes are reported just before the clearing that they belong to.
  std::vector<Callout::Line> new_shapes_;
  std::vector<Ripple> ripples_;
};

}  // namespace ochi::sixball
