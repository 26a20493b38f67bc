#include "games/tetromino/view/blocks.hpp"

#include "draw/distance.hpp"
#include "draw/sprites.hpp"

namespace ochi::tetromino {
namespace {

using distance::coverage;

float edge_distance(Vec point) { return distance::box(point, {0.72F, 0.72F}) - 0.25F; }

/// The shared colours keep their shared symbols.
int shared_colour(Block block) {
  constexpr std::array shared{Block::z, Block::j, Block::s, Block::t, Block::o};
  const auto found = std::ranges::find(shared, block);
  return found == shared.end() ? -1 : static_cast<int>(found - shared.begin());
}

float symbol_coverage(Block block, Vec point, float pixel) {
  if (const int colour = shared_colour(block); colour >= 0)
    return sprites::symbol(colour).painter(point, pixel, colour).a;
  const Vec quarter{std::abs(point.x), std::abs(point.y)};
  const float cross =
      std::min(distance::segment(quarter, {}, {0.6F, 0}), distance::segment(quarter, {}, {0, 0.6F})) - 0.2F;
  if (block == Block::i) return coverage(cross, pixel);
  return block == Block::l ? coverage(distance::box(point, {0.42F, 0.42F}) - 0.14F, pixel) : 0;
}

Paint paint_block(Vec point, float pixel, int variant) {
  const auto block = static_cast<Block>(variant);
  const Paint base = paint_of(block);
  const Paint deep = base.towards(Paint::hex(0x2a0a4a), 0.45F);
  const float edge = edge_distance(point);
  Paint paint = base.towards(white, 0.2F * progress(point.y, 0.2F, -1)).towards(deep, 0.3F * progress(point.y, 0, 1));
  // A bevel that is lit from above.
  const float bevel = coverage(-0.26F - edge, std::max(pixel, 0.12F));
  paint = paint.towards(white, 0.42F * bevel * progress(point.y + 0.3F * point.x, -0.2F, -0.9F));
  paint = paint.towards(deep, 0.55F * bevel * progress(point.y + 0.3F * point.x, 0.1F, 0.9F));
  paint = paint.towards(deep.towards(black, 0.15F), 0.85F * coverage(-0.07F - edge, std::max(pixel, 0.05F)));
  constexpr float symbol_size = 0.5F;
  paint = paint.towards(base.towards(Paint::hex(0x22083c), 0.68F),
                        0.45F * symbol_coverage(block, point * (1 / symbol_size), pixel / symbol_size));
  return paint.faded(coverage(edge, pixel));
}

Paint paint_plate(Vec point, float pixel, int /*variant*/) {
  return white.faded(coverage(edge_distance(point), pixel));
}

Paint paint_plate_rim(Vec point, float pixel, int /*variant*/) {
  const float inside = edge_distance(point) + 0.12F;
  return white.faded(std::max(coverage(std::abs(inside) - 0.07F, pixel), 0.2F * coverage(inside, pixel)));
}

}  // namespace

const Sprite plate{paint_plate};
const Sprite plate_rim{paint_plate_rim};

Paint paint_of(Block block) {
  if (const int colour = shared_colour(block); colour >= 0) return theme::bright[colour];
  return Paint::hex(block == Block::i ? 0x45e6e6 : block == Block::l ? 0xff9438 : 0x7f86b3);
}

Sprite block_sprite(Block block) { return {paint_block, static_cast<int>(block)}; }

void draw_shape(Canvas& canvas, const Grid& grid, const Shape& shape, Vec corner, Sprite sprite, Paint tint) {
  for (const Cell cell : shape.cells)
    canvas.sprite(sprite, grid.to_screen(corner + place_of(cell) + cell_middle), grid.cell, tint);
}

void draw_miniature(Canvas& canvas, Piece piece, Vec centre, float cell, Paint tint) {
  const Shape& shape = shape_of(piece, 0);
  draw_shape(canvas, {cell, centre}, shape, place_of({shape.width, shape.height}) * -0.5F,
             block_sprite(block_of(piece)), tint);
}

}  // namespace ochi::tetromino
