#pragma once

#include <vector>

#include "games/tetromino/rules/motion.hpp"
#include "games/tetromino/rules/reach.hpp"

// The move generator knows only poses. These add the spins that they can be locked with.
namespace ochi::tetromino {

/// The best that a landing can score.
Spin best_spin(const Field& field, const Pose& pose, const Reach& reach);

/// What `placements_from` gives for a new piece under SRS, in another order and many times as fast.
std::vector<Placement> placements_from_spawn(const Field& field, Piece piece);

}  // namespace ochi::tetromino
