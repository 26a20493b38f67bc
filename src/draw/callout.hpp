#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace ochi {

/// Large words that pop up over a field, drift and fade.
class Callout {
 public:
  struct Line {
    Text words;
    /// In the field's own units.
    float size;
    Paint paint;
    /// Stands for {} in the words.
    std::string value{};
  };

  void show(std::vector<Line> lines, float seconds);
  void advance(float seconds) { age_ += seconds; }
  void draw(Canvas& canvas, Rect field, float unit) const;

 private:
  std::vector<Line> lines_;
  float age_ = 0;
  float lifetime_ = 0;
};

}  // namespace ochi
