#pragma once

#include "games/sixball/rules/resolve.hpp"
#include "games/sixball/rules/surface.hpp"

namespace ochi::sixball {

/// A well in which nothing would move or clear: the state between two pieces, and the one that search copies.
class QuietWell {
 public:
  QuietWell() : QuietWell(Well{}) {}
  /// Needs `is_quiet(well)`, and no ball above the danger line.
  explicit QuietWell(const Well& well) : pile_(resized<LowCells>(well)), surface_(surface_of(pile_.balls)) {}

  /// Lands a piece and resolves it, as `landed` and `resolve` do, but skips the steps.
  /// Needs no ball to be above the danger line.
  Outcome place(const Piece& piece, Placement placement);

  const Pile<LowCells>& pile() const { return pile_; }
  Surface surface() const { return surface_; }

 private:
  Pile<LowCells> pile_;
  Surface surface_;
};

}  // namespace ochi::sixball
