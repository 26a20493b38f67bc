#pragma once

#include "games/tetromino/rules/motion.hpp"

namespace ochi::tetromino {

/// The fewest presses that bring a new piece over a pose, on an open field. Holding a key to the wall is one press.
int fewest_presses(const Pose& pose, Rotation rotation);

}  // namespace ochi::tetromino
