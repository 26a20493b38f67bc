#pragma once

#include <vector>

#include "games/chain/play/scene.hpp"
#include "games/chain/view/blobs.hpp"

// How the field is drawn between ticks.
namespace ochi::chain {

struct ShownBlob {
  Blob blob;
  /// Where it is, or will come to rest.
  Cell cell;
  /// The height of its middle, in cells.
  float y;
  BlobLook look;
};

/// Falling, bouncing, and joined where they are at rest.
std::vector<ShownBlob> field_blobs(const Scene& scene, float fraction);

struct Preview {
  /// The pair's halves, but for one that would vanish.
  std::vector<std::pair<Cell, Blob>> landings;
  Cells popping;
};

/// What the pair would do if it were dropped there.
Preview preview_of(const Scene& scene, Placement placement);

}  // namespace ochi::chain
