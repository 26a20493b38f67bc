#pragma once

#include "draw/canvas.hpp"
#include "games/link/rules/heap.hpp"

// Pictures of toys and bombs.
namespace ochi::link {

enum class Mood : std::uint8_t { awake, blinking, glad };

struct ToyLook {
  Posture posture{};
  Paint tint = white;
  Mood mood = Mood::awake;
  /// Laid over its body.
  Paint wash{};
};

Paint paint_of(Kind kind);
/// Ears and fuses stick out past `width`. They turn with the face, and the light stays above.
void draw_toy(Canvas& canvas, Kind kind, Vec centre, float width, const ToyLook& look = {});

}  // namespace ochi::link
