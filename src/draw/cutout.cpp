#include "draw/cutout.hpp"

#include "draw/distance.hpp"

namespace ochi::cutout {
namespace {

using distance::coverage;

constexpr float half_side = 100;
/// Nothing reaches further than this outside its shape.
constexpr float widest_rim = 7;
constexpr float melt = 6;

Rect joined(Rect one, Rect other) {
  const Vec corner{std::min(one.x, other.x), std::min(one.y, other.y)};
  return {corner.x, corner.y, std::max(one.right(), other.right()) - corner.x,
          std::max(one.bottom(), other.bottom()) - corner.y};
}

Rect bounds_of(const std::vector<Vec>& points, float margin) {
  Rect bounds{points[0].x, points[0].y, 0, 0};
  for (const Vec point : points) bounds = joined(bounds, {point.x, point.y, 0, 0});
  return bounds.inset(-margin);
}

// Chaikin's corner cutting, twice.
std::vector<Vec> smoothed(std::vector<Vec> points, bool is_closed) {
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Vec> cut;
    const std::size_t edges = is_closed ? points.size() : points.size() - 1;
    for (std::size_t i = 0; i < edges; ++i) {
      const Vec next = points[(i + 1) % points.size()];
      cut.push_back(mix(points[i], next, is_closed || i > 0 ? 0.25F : 0));
      cut.push_back(mix(points[i], next, is_closed || i + 1 < edges ? 0.75F : 1));
    }
    points = std::move(cut);
  }
  // An edge of no length has no direction.
  points.erase(std::unique(points.begin(), points.end(), [](Vec a, Vec b) { return (a - b).length() < 0.01F; }),
               points.end());
  return points;
}

float stroke_distance(Vec point, const std::vector<Vec>& path, Vec radii) {
  float nearest = half_side;
  const float step = 1 / static_cast<float>(path.size() - 1);
  for (std::size_t i = 0; i + 1 < path.size(); ++i) {
    const Vec along = path[i + 1] - path[i];
    const float t = unit((point - path[i]).dot(along) / along.dot(along));
    const float radius = mix(radii.x, radii.y, (static_cast<float>(i) + t) * step);
    nearest = std::min(nearest, (point - path[i] - along * t).length() - radius);
  }
  return nearest;
}

float oval_distance(Vec offset, Vec axis, Vec radii) {
  const Vec scaled{offset.dot(axis) / radii.x, offset.dot({-axis.y, axis.x}) / radii.y};
  const float slope = Vec{scaled.x / radii.x, scaled.y / radii.y}.length();
  return slope > 0 ? scaled.length() * (scaled.length() - 1) / slope : -std::min(radii.x, radii.y);
}

float outer_rim(float pixel) { return std::clamp(1.2F * pixel, 4.0F, widest_rim - 2); }

}  // namespace

float Shape::distance_to(Vec point) const {
  if (form == Form::oval) return oval_distance(point - points[0], points[1], radii);
  return form == Form::stroke ? stroke_distance(point, points, radii) : distance::polygon(point, points) - radii.x;
}

Shape oval(Vec centre, Vec radii, float degrees) {
  const Vec axis = Vec{1, 0}.rotated(degrees * pi / 180);
  const Vec reach{Vec{axis.x * radii.x, axis.y * radii.y}.length(), Vec{axis.y * radii.x, axis.x * radii.y}.length()};
  return {Shape::Form::oval, {centre, axis}, radii, Rect::around(centre, reach * 2)};
}

Shape ball(Vec centre, float radius) { return oval(centre, {radius, radius}); }

Shape stroke(std::vector<Vec> path, float first_radius, float last_radius) {
  path = smoothed(std::move(path), false);
  const Rect bounds = bounds_of(path, std::max(first_radius, last_radius));
  return {Shape::Form::stroke, std::move(path), {first_radius, last_radius}, bounds};
}

Shape line(std::vector<Vec> path, float radius) { return stroke(std::move(path), radius, radius); }

Shape plate(std::vector<Vec> corners, float rounding) {
  const Rect bounds = bounds_of(corners, rounding);
  return {Shape::Form::plate, std::move(corners), {rounding, 0}, bounds};
}

Shape slab(Vec centre, Vec half_size, float rounding) {
  const Rect core = Rect::around(centre, half_size * 2).inset(rounding - 0.01F);
  return plate({{core.x, core.y}, {core.right(), core.y}, {core.right(), core.bottom()}, {core.x, core.bottom()}},
               rounding);
}

Shape blob(std::vector<Vec> corners) { return plate(smoothed(std::move(corners), true), 1); }

Picture& Picture::body(Shape shape, Paint paint) {
  const Rect bounds = shape.bounds;
  layers_.push_back({{std::move(shape)}, paint, bounds, true});
  return *this;
}

Picture& Picture::join(Shape shape) {
  layers_.back().bounds = joined(layers_.back().bounds, shape.bounds);
  layers_.back().shapes.push_back(std::move(shape));
  return *this;
}

Picture& Picture::patch(Shape shape, Paint paint) {
  layers_.back().patches.push_back({std::move(shape), paint});
  return *this;
}

Picture& Picture::mark(Shape shape, Paint paint, float blur) {
  const Rect bounds = shape.bounds.inset(-blur / 2);
  layers_.push_back({{std::move(shape)}, paint, bounds, false, blur});
  return *this;
}

float Picture::Layer::distance_to(Vec point) const {
  float nearest = half_side;
  for (const Shape& shape : shapes) {
    if (!shape.bounds.inset(-2 * widest_rim).contains(point)) continue;
    const float next = shape.distance_to(point);
    nearest = std::min(nearest, next) - ease_in(unit(1 - std::abs(nearest - next) / melt)) * melt / 4;
  }
  return nearest;
}

// A point is in shadow where a step away from the light leaves the body, and lit where a step towards it does.
Paint Picture::Layer::shade_at(Vec point, float pixel) const {
  Paint base = paint;
  for (const Patch& patch : patches) {
    if (!patch.shape.bounds.inset(-pixel).contains(point)) continue;
    base = base.towards(patch.paint, patch.paint.a * coverage(patch.shape.distance_to(point), pixel));
  }
  const float depth = std::min(0.17F * std::min(bounds.w, bounds.h), 13.0F);
  const Vec step = Vec{0.5F, 0.86F} * depth;
  const float shadow = coverage(-distance_to(point + step), pixel + 0.45F * depth);
  const float light = coverage(-distance_to(point - step * 0.55F), pixel + 0.7F * depth);
  const float height = progress(point.y, bounds.bottom(), bounds.y);
  const Paint dark{base.r * 0.56F, base.g * 0.48F, base.b * 0.66F + 0.04F, 1};
  return base.towards(dark, 0.2F * (1 - height) + 0.62F * shadow)
      .towards(Paint::hex(0xfffbe6), (0.1F * height + 0.34F * light) * (1 - shadow));
}

// From the front, so that hidden layers cost nothing.
Paint Picture::paint_at(Vec point, float pixel) const {
  point = point * half_side;
  pixel *= half_side;
  Paint sum;
  const auto lay_under = [&sum](Paint paint, float cover) {
    const float share = cover * (1 - sum.a);
    sum = {sum.r + paint.r * share, sum.g + paint.g * share, sum.b + paint.b * share, sum.a + share};
  };
  const float inner_rim = std::clamp(0.6F * pixel, 2.0F, 3.0F);
  float nearest_body = half_side;
  for (auto layer = layers_.rbegin(); layer != layers_.rend() && sum.a < 0.998F; ++layer) {
    if (!layer->bounds.inset(-widest_rim).contains(point)) continue;
    const float distance = layer->distance_to(point);
    if (!layer->is_body) {
      lay_under(layer->paint, layer->paint.a * ease_in_out(coverage(distance, pixel + layer->blur)));
      continue;
    }
    nearest_body = std::min(nearest_body, distance);
    if (const float cover = coverage(distance, pixel); cover > 0) lay_under(layer->shade_at(point, pixel), cover);
    lay_under(ink.towards(layer->paint, 0.14F), coverage(distance - inner_rim, pixel));
  }
  lay_under(ink, coverage(nearest_body - outer_rim(pixel), pixel));
  return sum.a > 0 ? Paint{sum.r / sum.a, sum.g / sum.a, sum.b / sum.a, sum.a} : ink.faded(0);
}

Paint Picture::silhouette_at(Vec point, float pixel) const {
  point = point * half_side;
  pixel *= half_side;
  float cover = 0;
  for (const Layer& layer : layers_) {
    if (cover < 1 && layer.is_body && layer.bounds.inset(-widest_rim).contains(point)) {
      cover = std::max(cover, coverage(layer.distance_to(point) - outer_rim(pixel), pixel));
    }
  }
  return white.faded(cover);
}

}  // namespace ochi::cutout
