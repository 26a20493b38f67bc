#include "games/tetromino/view/motion.hpp"

#include "core/bits.hpp"

namespace ochi::tetromino {

Vec piece_place(const Scene& scene, Tween tween) {
  const FallingPiece& piece = scene.piece;
  const float lift = piece.lift().to_float() + piece.last_glide().to_float() * (1 - tween.tick);
  // A slide is eased only while the column that it left is free, so a piece that drops into a gap is there at once.
  const auto is_free = [&](float rows) {
    return scene.field().fits(piece.pose().moved(-piece.last_slide(), static_cast<int>(rows)));
  };
  const bool eases = is_free(std::floor(lift)) && is_free(std::ceil(lift));
  const float lag = eases ? static_cast<float>(piece.last_slide()) * (1 - tween.slide) : 0;
  return {static_cast<float>(piece.pose().x) - lag, static_cast<float>(piece.pose().y) + lift};
}

float row_place(const Scene& scene, int y, Tween tween) {
  const auto [cleared, risen] = scene.upheaval;
  // Play does not wait, so the stack is in place as soon as the next piece comes near it.
  const bool is_near =
      scene.phase == Phase::falling && scene.piece.pose().y < scene.stack.height() + count_bits(cleared);
  if (is_near) return static_cast<float>(y);
  int before = y;
  for (RowSet rows = cleared; rows != 0 && lowest_index(rows) <= before; rows &= rows - 1) ++before;
  return mix(static_cast<float>(before - risen), static_cast<float>(y), tween.upheaval);
}

}  // namespace ochi::tetromino
