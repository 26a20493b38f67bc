#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <tuple>
#include <vector>

namespace ochi {

struct PixelRect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
};

/// The one texture. Each shape and glyph is painted into it once for each pixel size that is asked for.
class Atlas {
 public:
  static constexpr int side = 2048;
  using Pixel = std::array<std::uint8_t, 4>;
  /// What is painted, which variant of it, and at what size.
  using Key = std::tuple<const void*, int, int>;

  Atlas() : pixels_(std::size_t{side} * side) {}

  const PixelRect* find(const Key& key) const;
  /// `paint` is also asked for a border one pixel wide, which keeps neighbours out of filtered edges.
  /// Where there is no room, the result is empty and the atlas `is_full`.
  PixelRect add(const Key& key, int width, int height, const std::function<Pixel(int x, int y)>& paint);

  bool is_full() const { return is_full_; }
  void clear();

  std::span<const Pixel> pixels() const { return pixels_; }
  /// The rows that have changed since the last call.
  PixelRect take_changes();

 private:
  struct Shelf {
    int y;
    int height;
    int used;
  };

  std::vector<Pixel> pixels_;
  std::map<Key, PixelRect> places_;
  std::vector<Shelf> shelves_;
  bool is_full_ = false;
  int first_changed_ = side;
  int last_changed_ = 0;
};

}  // namespace ochi
