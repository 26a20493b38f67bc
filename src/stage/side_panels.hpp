#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace ochi {

/// Draws the small panels beside a field.
struct SidePanels {
  struct Figure {
    Text label;
    std::string value;
    Paint paint = theme::ink;
  };

  Canvas& canvas;
  /// A twentieth of the field's height.
  float unit;

  /// False of a miniature.
  bool has_words() const { return unit >= 15; }
  TextStyle label_style() const {
    return {.size = std::min(theme::small_text, 0.62F * unit), .paint = theme::soft_ink};
  }

  /// Returns the room under the label.
  Rect titled(Rect area, const Text& label) const;
  /// The first ones, as many as fit.
  void figures(Rect area, std::vector<Figure> figures) const;
  /// A bar that is filled to `share`, from the left or, where it stands upright, from the foot.
  void gauge(Rect area, float share, Paint paint, std::string_view words = {}) const;
  /// Lit, or only outlined.
  void badge(Rect area, std::string_view words, bool is_lit) const;
};

}  // namespace ochi
