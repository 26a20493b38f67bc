#pragma once

#include <vector>

#include "draw/geometry.hpp"
#include "games/sixball/play/scene.hpp"

// Where balls are between two ticks. Places are in ball widths from the well's lower left corner, with y downward as
// on screen, so every ball's y is negative.
namespace ochi::sixball {

inline constexpr float row_height = 0.8660254F;

constexpr Vec place_of(float column, float row) { return {0.5F + column / 2, -0.5F - row * row_height}; }
constexpr Vec place_of(Cell cell) { return place_of(static_cast<float>(cell.x), static_cast<float>(cell.y)); }

struct ShownBall {
  Vec place;
  Colour colour;
  /// Of its symbol, as it rolls.
  float angle = 0;
  /// The cell that it lies in or is going to.
  Cell cell{};
};

/// How far the phase has come, from 0 to 1.
float phase_progress(const Scene& scene, float fraction);

/// The balls of the well, resting and rolling.
std::vector<ShownBall> pile_balls(const Scene& scene, float fraction);
/// The piece or the pack that is in the air.
std::vector<ShownBall> airborne_balls(const Scene& scene, float fraction);
/// A piece around its middle, turned by so many sixths.
std::vector<ShownBall> piece_balls(const Piece& piece, Vec middle, float turn);

}  // namespace ochi::sixball
