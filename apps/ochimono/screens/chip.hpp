#pragma once

#include <string>

#include "draw/sprites.hpp"

namespace ochi {

/// From this height a chip has its icon over its key, and no name.
inline constexpr float tall_chip = 7.5F * theme::space;

/// One control on screen.
struct Chip {
  sprites::Icon icon;
  std::string_view name;
  /// Empty for fingers.
  std::string key;
  bool is_down = false;
  /// It cannot be taken back, so it stands out from its neighbours.
  bool is_final = false;
  /// It does nothing just now.
  bool is_idle = false;
};

/// With its key and its name.
float full_width(const Chip& chip);
/// The key, with the name where there is room and otherwise the icon.
void draw_chip(Canvas& canvas, Rect area, const Chip& chip);

}  // namespace ochi
