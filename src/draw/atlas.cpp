#include "draw/atlas.hpp"

#include <algorithm>

namespace ochi {

const PixelRect* Atlas::find(const Key& key) const {
  const auto found = places_.find(key);
  return found == places_.end() ? nullptr : &found->second;
}

PixelRect Atlas::add(const Key& key, int width, int height, const std::function<Pixel(int, int)>& paint) {
  constexpr int height_step = 8;
  const int shelf_height = (height + 2 + height_step - 1) / height_step * height_step;
  auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& each) {
    return each.height >= shelf_height && each.height <= shelf_height * 3 / 2 && each.used + width + 2 <= side;
  });
  if (shelf == shelves_.end()) {
    const int y = shelves_.empty() ? 0 : shelves_.back().y + shelves_.back().height;
    if (y + shelf_height > side || width + 2 > side) {
      is_full_ = true;
      return {};
    }
    shelf = shelves_.insert(shelves_.end(), {y, shelf_height, 0});
  }
  const PixelRect place{shelf->used + 1, shelf->y + 1, width, height};
  shelf->used += width + 2;
  for (int y = -1; y <= height; ++y) {
    for (int x = -1; x <= width; ++x) pixels_[(place.y + y) * side + place.x + x] = paint(x, y);
  }
  first_changed_ = std::min(first_changed_, shelf->y);
  last_changed_ = std::max(last_changed_, shelf->y + height + 2);
  return places_[key] = place;
}

void Atlas::clear() {
  places_.clear();
  shelves_.clear();
  is_full_ = false;
}

PixelRect Atlas::take_changes() {
  const PixelRect rows{0, first_changed_, side, std::max(last_changed_ - first_changed_, 0)};
  first_changed_ = side;
  last_changed_ = 0;
  return rows;
}

}  // namespace ochi
