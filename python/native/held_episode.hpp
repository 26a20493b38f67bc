#pragma once

#include <memory>

#include "agents/episode.hpp"
#include "native/in_use.hpp"
#include "stage/camera.hpp"

namespace ochi::python {

/// An episode that Python owns.
struct HeldEpisode {
  std::unique_ptr<agents::Episode> episode;
  /// Bots can think for long, so their episodes let go of the GIL. For others that costs more than a step.
  bool has_bots = false;
  bool is_in_use = false;
  std::unique_ptr<Camera> camera{};

  const agents::Episode& get() const {
    InUse::check(is_in_use);
    return *episode;
  }
};

}  // namespace ochi::python
