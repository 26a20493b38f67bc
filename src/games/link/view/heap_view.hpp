#pragma once

#include "games/link/play/scene.hpp"
#include "games/link/view/effects.hpp"
#include "stage/look.hpp"

namespace ochi::link {

/// Draws the toys, the chain that is being drawn, the hint and the cursor.
class HeapView {
 public:
  void draw(Canvas& canvas, const Lens& lens, const Scene& scene, const Effects& effects, Moment moment);

 private:
  struct Frame;

  void draw_toys(const Frame& frame, Slots slots) const;
  void draw_cursor(const Frame& frame);

  /// For each slot, from -1, dimmed, to 1, lit.
  std::array<float, slot_count> light_{};
  std::optional<Vec> cursor_;
};

}  // namespace ochi::link
