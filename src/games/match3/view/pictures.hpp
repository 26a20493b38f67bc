#pragma once

#include "draw/canvas.hpp"

// What is laid up from cut-out shapes.
namespace ochi::match3 {

/// Their variant is the kind.
Paint paint_animal(Vec point, float pixel, int kind);
Paint paint_rune(Vec point, float pixel, int kind);

enum class Prop : std::uint8_t { blocker, hard_blocker, cube, wild, fire, tree, mountain };
Sprite sprite_of(Prop prop);

}  // namespace ochi::match3
