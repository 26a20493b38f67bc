#pragma once

#include <array>

#include "draw/callout.hpp"
#include "draw/particles.hpp"
#include "draw/shake.hpp"
#include "games/sixball/view/layout.hpp"
#include "match/board.hpp"

namespace ochi::sixball {

/// What lingers on screen after an event: squashes, sparks, shaking and words.
class Effects {
 public:
  Effects() { landed_at_.fill(long_ago); }

  void react(const Event& event);
  void advance(float seconds);
  void draw(Canvas& canvas, const Layout& layout) const;

  float time() const { return static_cast<float>(time_); }
  /// The scale of the ball in a cell.
  Vec squash(Cell cell) const;
  /// In ball widths.
  Vec shake() const { return shake_.offset(); }
  /// From 0 to 1, as the newest attack settles into the tray.
  float arrival() const { return progress(since(attack_at_), 0, 0.3F); }
  /// From 0 to 1, as a new piece comes in.
  float entrance() const { return progress(since(appeared_at_), 0, 0.16F); }

 private:
  static constexpr double long_ago = -100;

  struct Ripple {
    Vec place;
    Paint paint;
    double at;
  };

  float since(double moment) const { return static_cast<float>(time_ - moment); }
  void call_out(int chain, int points);

  double time_ = 0;
  std::array<double, index_of({0, well_rows})> landed_at_{};
  Shake shake_;
  double attack_at_ = long_ago;
  double appeared_at_ = long_ago;
  /// Shapes are reported just before the clearing that they belong to.
  std::vector<Callout::Line> new_shapes_;
  Callout callout_;
  std::vector<Ripple> ripples_;
  Particles sparks_;
};

}  // namespace ochi::sixball
