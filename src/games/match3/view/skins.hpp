#pragma once

#include "draw/canvas.hpp"
#include "games/match3/rules/field.hpp"

// How gems look. In every skin each kind has an outline or a sign of its own.
namespace ochi::match3 {

enum class Skin : std::uint8_t { jewel, pebble, chip, animal, rune };

Paint paint_of(Skin skin, int kind);
Sprite sprite_of(Skin skin, int kind);

struct GemLook {
  Posture posture{};
  Paint tint = white;
  /// In seconds, for special gems.
  float time = 0;
};

void draw_gem(Canvas& canvas, Skin skin, Gem gem, Vec centre, float size, const GemLook& look = {});

}  // namespace ochi::match3
