#pragma once

#include "draw/canvas.hpp"

// Heroes and monsters.
namespace ochi::figures {

enum class Kind : std::uint8_t {
  knight,
  mage,
  ranger,
  slime,
  rat,
  bat,
  goblin,
  skeleton,
  spider,
  wolf,
  mushroom,
  ghost,
  witch,
  golem,
  troll,
  mimic,
  imp,
  serpent,
  lich,
  dragon
};
inline constexpr int kind_count = static_cast<int>(Kind::dragon) + 1;

struct Stance {
  /// In seconds, for idle breathing.
  float time = 0;
  /// From 0 to 1 through a lunge; 1 is at rest.
  float strike = 1;
  /// From 0 to 1 through a flinch and flash; 1 is at rest.
  float hurt = 1;
  /// From 0 to 1 as it is defeated. At 1 it is gone.
  float fallen = 0;
  bool faces_left = false;
  /// No flashes.
  bool calm = false;
};

/// It fills a square of `size`, and stands on its foot. Each size is painted anew, so do not animate `size`.
void draw(Canvas& canvas, Kind kind, Vec centre, float size, const Stance& stance = {});

}  // namespace ochi::figures
