#pragma once

#include <array>

#include "draw/particles.hpp"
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
  Vec shake() const;
  /// From 0 to 1, as the newest attack settles into the tray.
  float arrival() const { return progress(since(attack_at_), 0, 0.3F); }
  /// From 0 to 1, as a new piece comes in.
  float entrance() const { return progress(since(appeared_at_), 0, 0.16F); }

 private:
  static constexpr double long_ago = -100;

  struct Call {
    double at = long_ago;
    std::vector<std::pair<Shape, Colour>> shapes;
    int chain = 0;
    int points = 0;
  };
  struct Ripple {
    Vec place;
    Paint paint;
    double at;
  };

  float since(double moment) const { return static_cast<float>(time_ - moment); }
  void draw_call(Canvas& canvas, const Layout& layout) const;

  double time_ = 0;
  std::array<double, index_of({0, well_rows})> landed_at_{};
  double shaken_at_ = long_ago;
  float shake_strength_ = 0;
  double attack_at_ = long_ago;
  double appeared_at_ = long_ago;
  /// Shapes are reported just before the clearing that they belong to.
  std::vector<std::pair<Shape, Colour>> new_shapes_;
  Call call_;
  std::vector<Ripple> ripples_;
  Particles sparks_;
};

}  // namespace ochi::sixball
