#include "draw/raster.hpp"

#include <algorithm>
#include <cmath>

namespace ochi {
namespace {

using Channels [[gnu::vector_size(16)]] = float;

Channels channels_of(const Atlas::Pixel& pixel) {
  using Whole [[gnu::vector_size(16)]] = int;
  return __builtin_convertvector(Whole{pixel[0], pixel[1], pixel[2], pixel[3]}, Channels);
}

/// Between the four nearest texels. `place` is in texels from the middle of the first.
Channels filtered(std::span<const Atlas::Pixel> texels, Vec place) {
  const int x = std::clamp(static_cast<int>(place.x), 0, Atlas::side - 2);
  const int y = std::clamp(static_cast<int>(place.y), 0, static_cast<int>(texels.size() / Atlas::side) - 2);
  const auto along = [&](int row) {
    const Channels left = channels_of(texels[row * Atlas::side + x]);
    return left + (channels_of(texels[row * Atlas::side + x + 1]) - left) * (place.x - static_cast<float>(x));
  };
  const Channels upper = along(y);
  return upper + (along(y + 1) - upper) * (place.y - static_cast<float>(y));
}

/// The first pixel whose middle is at or past a coordinate. So triangles that share an edge share no pixel.
int first_pixel_from(float coordinate, int size) {
  return static_cast<int>(std::clamp(std::ceil(coordinate - 0.5F), 0.0F, static_cast<float>(size)));
}

float crossing(Vec upper, Vec lower, float y) {
  return upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
}

/// A value that changes evenly over a triangle.
template <class Value>
struct Slope {
  Slope(const std::array<Vec, 3>& corners, const std::array<Value, 3>& values) : origin(corners[0]), first(values[0]) {
    const Vec one = corners[1] - origin;
    const Vec other = corners[2] - origin;
    const float scale = 1 / (one.x * other.y - one.y * other.x);
    across = ((values[1] - first) * other.y - (values[2] - first) * one.y) * scale;
    down = ((values[2] - first) * one.x - (values[1] - first) * other.x) * scale;
  }
  Value at(Vec point) const { return first + across * (point.x - origin.x) + down * (point.y - origin.y); }

  Vec origin;
  Value first;
  Value across{};
  Value down{};
};

void fill_triangle(std::array<Vertex, 3> vertices, std::span<const Atlas::Pixel> texels, const RgbImage& image) {
  std::ranges::sort(vertices, {}, [](const Vertex& vertex) { return vertex.position.y; });
  const auto each = [&](auto value) { return std::array{value(vertices[0]), value(vertices[1]), value(vertices[2])}; };
  const std::array corners = each([](const Vertex& vertex) { return vertex.position; });
  const Slope<Vec> texture(corners,
                           each([](const Vertex& vertex) { return vertex.texture * Atlas::side - Vec{0.5F, 0.5F}; }));
  const Slope<Channels> tint(corners, each([](const Vertex& vertex) { return channels_of(vertex.colour) / 255.0F; }));
  // It has no area, or a corner is no number.
  if (!std::isfinite(texture.across.x + texture.across.y + texture.down.x + texture.down.y)) return;

  const auto [top, middle, bottom] = corners;
  for (int y = first_pixel_from(top.y, image.height); y < first_pixel_from(bottom.y, image.height); ++y) {
    const float row = static_cast<float>(y) + 0.5F;
    const float long_side = crossing(top, bottom, row);
    const float short_side = row < middle.y ? crossing(top, middle, row) : crossing(middle, bottom, row);
    const int end = first_pixel_from(std::max(long_side, short_side), image.width);
    for (int x = first_pixel_from(std::min(long_side, short_side), image.width); x < end; ++x) {
      const Vec point{static_cast<float>(x) + 0.5F, row};
      const Channels paint = filtered(texels, texture.at(point)) * tint.at(point);
      std::uint8_t* pixel = &image.bytes[3 * (static_cast<std::size_t>(y) * image.width + x)];
      const Channels below = channels_of({pixel[0], pixel[1], pixel[2], 0});
      const Channels blended = below + (paint - below) * (paint[3] / 255) + 0.5F;
      for (int channel = 0; channel < 3; ++channel)
        pixel[channel] = static_cast<std::uint8_t>(std::clamp(static_cast<int>(blended[channel]), 0, 255));
    }
  }
}

}  // namespace

void rasterise(Canvas& canvas, const RgbImage& image) {
  const std::span<const Vertex> vertices = canvas.vertices();
  for (std::span<const int> rest = canvas.indices(); !rest.empty(); rest = rest.subspan(3))
    fill_triangle({vertices[rest[0]], vertices[rest[1]], vertices[rest[2]]}, canvas.atlas().pixels(), image);
}

}  // namespace ochi
