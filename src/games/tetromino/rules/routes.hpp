#pragma once

#include <span>
#include <vector>

#include "games/tetromino/rules/motion.hpp"

// Step by step from wherever a piece is, under any rotation. Hands need this; search uses reach.hpp.
namespace ochi::tetromino {

/// All that it can come to rest as, canonical, and those that take the fewest steps first.
std::vector<Placement> placements_from(const Field& field, const Placement& start, Rotation rotation);

/// The fewest steps after which a hard drop gives `goal`, which is canonical.
std::optional<std::vector<Step>> route_to(const Field& field, const Placement& start, const Placement& goal,
                                          Rotation rotation);

/// Blocked steps do nothing.
Placement after_steps(const Field& field, Placement start, std::span<const Step> steps, Rotation rotation);

}  // namespace ochi::tetromino
