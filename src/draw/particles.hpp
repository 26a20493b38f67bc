#pragma once

#include <vector>

#include "core/random.hpp"
#include "draw/canvas.hpp"

namespace ochi {

/// Sparks that fly, fall and fade. They live in their owner's coordinates, so a resize does not disturb them.
class Particles {
 public:
  struct Burst {
    Vec centre;
    Paint paint;
    int count;
    float speed;
    float size;
    float gravity;
    float seconds = 0.7F;
  };

  void add(const Burst& burst);
  void advance(float seconds);
  /// A particle at (x, y) is drawn at `origin + (x, y) * scale`.
  void draw(Canvas& canvas, Vec origin, float scale) const;

 private:
  struct Particle {
    Vec position;
    Vec velocity;
    Paint paint;
    float size;
    float gravity;
    float lifetime;
    bool is_sparkle;
    float age = 0;
  };

  float between(float low, float high);

  std::vector<Particle> particles_;
  Random random_{1};
};

}  // namespace ochi
