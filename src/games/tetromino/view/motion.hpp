#pragma once

#include "draw/easing.hpp"
#include "games/tetromino/play/scene.hpp"

// Where things are drawn between ticks, in cells, with y upward. The piece is never over a block.
namespace ochi::tetromino {

/// How far each motion has come, from 0 to 1.
struct Tween {
  float tick = 1;
  float slide = 1;
  /// The stack's fall after a clear, or its rise.
  float upheaval = 1;
};

/// The lower left corner of the falling piece's bounds.
Vec piece_place(const Scene& scene, Tween tween);
/// The lower edge of a row of the stack.
float row_place(const Scene& scene, int y, Tween tween);

}  // namespace ochi::tetromino
