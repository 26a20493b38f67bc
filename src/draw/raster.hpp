#pragma once

#include <cstdint>
#include <span>

#include "draw/canvas.hpp"

namespace ochi {

/// Rows from the top, with three bytes to a pixel.
struct RgbImage {
  int width;
  int height;
  std::span<std::uint8_t> bytes;
};

/// Blends a canvas's triangles onto an image as a graphics card would, for where there is no window.
void rasterise(Canvas& canvas, const RgbImage& image);

}  // namespace ochi
