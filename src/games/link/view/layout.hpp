#pragma once

#include "draw/geometry.hpp"
#include "games/link/rules/geometry.hpp"

namespace ochi::link {

constexpr Vec as_vec(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// Between the bowl's own coordinates and the screen's.
struct Lens {
  Vec origin;
  float scale = 1;

  Vec to_screen(Vec place) const { return origin + place * scale; }
  Rect to_screen(Rect area) const { return Rect::around(to_screen(area.centre()), Vec{area.w, area.h} * scale); }
  Vec to_place(Vec point) const { return (point - origin) * (1 / scale); }
};

struct Layout {
  Lens lens;
  Rect whole;
  /// The bowl with its buttons.
  Rect field;
  /// The clock, the score and the combo. New toys fall from behind it.
  Rect header;
  Rect fever_gauge;
  /// The character and the figures. Both are empty where there is no room for them.
  Rect card;
  Rect figures;
};

Layout lay_out(Rect area);

}  // namespace ochi::link
