#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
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
  /// Half of it cannot hold one frame of every game at 4K, or on a phone of three pixels to the point.
  static constexpr int side = 4096;
  using Pixel = std::array<std::uint8_t, 4>;
  /// What is painted, which variant of it, and at what size.
  using Key = std::tuple<const void*, int, int>;
  /// It is also asked for a border one pixel wide, which keeps neighbours out of filtered edges.
  using Brush = std::function<Pixel(int x, int y)>;
  using Duration = std::chrono::steady_clock::duration;

  /// Rows take memory only once they are used.
  Atlas() { pixels_.reserve(std::size_t{side} * side); }

  /// Only what is finished.
  const PixelRect* find(const Key& key) const;
  /// Where there is no room, the result is empty and the atlas `is_full`.
  PixelRect add(const Key& key, int width, int height, const Brush& brush);
  /// As `add`, but it gives nothing where the allowance runs out first. Later allowances then finish the picture.
  std::optional<PixelRect> order(const Key& key, int width, int height, Brush brush);
  /// The time that orders may take until the next call, of which a row is always painted. At first there is no limit.
  void allow(std::optional<Duration> time);
  bool has_orders() const { return !orders_.empty(); }
  bool is_full() const { return is_full_; }
  void clear();

  /// Whole rows, down to the last that has been used.
  std::span<const Pixel> pixels() const { return pixels_; }
  /// The areas that have changed since the last call: at most one to a shelf.
  std::vector<PixelRect> take_changes();

 private:
  struct Shelf {
    int y;
    int height;
    int used = 0;
    int first_changed = side;
  };
  struct Order {
    Key key;
    PixelRect place;
    Brush brush;
    int next_row = -1;
  };

  std::optional<PixelRect> make_room(int width, int height);
  void paint_row(PixelRect place, int row, const Brush& brush);
  PixelRect finish(const Key& key, PixelRect place);
  void work_on_orders();

  std::vector<Pixel> pixels_;
  std::map<Key, PixelRect> places_;
  std::vector<Shelf> shelves_;
  std::deque<Order> orders_;
  std::optional<Duration> allowance_;
  bool is_full_ = false;
};

}  // namespace ochi
