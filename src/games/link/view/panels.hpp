#pragma once

#include "games/link/play/scene.hpp"
#include "games/link/view/effects.hpp"
#include "stage/look.hpp"

namespace ochi::link {

/// All that is around the bowl. Its numbers and gauges run up to their values.
class Panels {
 public:
  void draw(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects, Moment moment);

 private:
  struct Shown {
    double score = 0;
    float heat = 0;
    float charge = 0;
  };

  std::optional<Shown> shown_;
};

}  // namespace ochi::link
