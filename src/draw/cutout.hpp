#pragma once

#include <vector>

#include "draw/paint.hpp"

// Full-colour pictures, laid up from shapes like cut paper. Places go from -100 to 100, with y downward.
namespace ochi::cutout {

struct Shape {
  enum class Form : std::uint8_t { oval, stroke, plate };

  Form form;
  /// An oval's centre and the direction of its width, a stroke's path, or a plate's corners.
  std::vector<Vec> points;
  /// An oval's two radii, a stroke's at its two ends, or how far a plate is rounded out.
  Vec radii;
  Rect bounds;

  float distance_to(Vec point) const;
};

Shape oval(Vec centre, Vec radii, float degrees = 0);
Shape ball(Vec centre, float radius);
/// A smooth, tapering line that bends towards its middle points.
Shape stroke(std::vector<Vec> path, float first_radius, float last_radius);
Shape line(std::vector<Vec> path, float radius);
Shape plate(std::vector<Vec> corners, float rounding = 2);
Shape slab(Vec centre, Vec half_size, float rounding);
/// A plate whose corners are smoothed into curves. A corner that is given twice stays sharp.
Shape blob(std::vector<Vec> corners);

inline constexpr Paint ink = Paint::hex(0x1d1030);

/// Each call lays something over what is there.
class Picture {
 public:
  /// Lit from the upper left, with a dark rim.
  Picture& body(Shape shape, Paint paint);
  /// Melts into the last body.
  Picture& join(Shape shape);
  /// Colours a part of the last body.
  Picture& patch(Shape shape, Paint paint);
  /// Flat, with no rim. It fades over `blur`.
  Picture& mark(Shape shape, Paint paint, float blur = 0);
  Picture& gleam(Shape shape) { return mark(std::move(shape), white.faded(0.8F), 2); }

  /// As a `Painter` does.
  Paint paint_at(Vec point, float pixel) const;
  Paint silhouette_at(Vec point, float pixel) const;

 private:
  struct Patch {
    Shape shape;
    Paint paint;
  };
  struct Layer {
    std::vector<Shape> shapes;
    Paint paint;
    Rect bounds;
    bool is_body;
    float blur = 0;
    std::vector<Patch> patches{};

    float distance_to(Vec point) const;
    Paint shade_at(Vec point, float pixel) const;
  };

  std::vector<Layer> layers_;
};

}  // namespace ochi::cutout
