#pragma once

#include "draw/canvas.hpp"

// Pictures of items, in full colour.
namespace ochi::emblems {

enum class Kind : std::uint8_t {
  sword,
  shield,
  heart,
  potion,
  coin,
  key,
  chest,
  ring,
  amulet,
  boots,
  book,
  helm,
  bow,
  staff,
  gem,
  bomb,
  hammer,
  feather,
  fang,
  hourglass,
  leaf,
  flame,
  crown,
  door
};
inline constexpr int kind_count = static_cast<int>(Kind::door) + 1;

Sprite sprite(Kind kind);

}  // namespace ochi::emblems
