#pragma once

#include "games/tetromino/view/effects.hpp"

namespace ochi::tetromino {

/// The hold, the previews, the figures and the garbage meter.
class Panels {
 public:
  /// `seconds` have passed since the last frame.
  void draw(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects, float seconds);

 private:
  void draw_next(Canvas& canvas, const Layout& layout, const Scene& scene, float seconds);
  void draw_meter(Canvas& canvas, const Layout& layout, const Scene& scene, float arrival) const;

  /// The previews move up whenever one more has been taken.
  std::optional<int> pieces_taken_;
  float next_lag_ = 0;
  float meter_rows_ = 0;
};

}  // namespace ochi::tetromino
