#pragma once

#include <vector>

#include "draw/callout.hpp"

namespace ochi {

/// Small words and numbers that rise from a place and fade. Like particles, they live in their owner's coordinates.
class Popups {
 public:
  void add(Vec place, Callout::Line line);
  void advance(float seconds);
  /// One at (x, y) is drawn at `origin + (x, y) * scale`.
  void draw(Canvas& canvas, Vec origin, float scale) const;

 private:
  struct Popup {
    Vec place;
    Callout::Line line;
    float age = 0;
  };

  std::vector<Popup> popups_;
};

}  // namespace ochi
