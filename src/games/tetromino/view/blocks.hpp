#pragma once

#include "draw/canvas.hpp"
#include "games/tetromino/rules/stack.hpp"
#include "games/tetromino/view/layout.hpp"

// Pictures of blocks and pieces.
namespace ochi::tetromino {

Paint paint_of(Block block);
/// With its colour's own symbol.
Sprite block_sprite(Block block);
/// Both white, in a block's shape.
extern const Sprite plate;
extern const Sprite plate_rim;

/// `corner` is the lower left of the shape's bounds, on the grid.
void draw_shape(Canvas& canvas, const Grid& grid, const Shape& shape, Vec corner, Sprite sprite, Paint tint = white);
/// A piece as it spawns, centred on a point.
void draw_miniature(Canvas& canvas, Piece piece, Vec centre, float cell, Paint tint = white);

}  // namespace ochi::tetromino
