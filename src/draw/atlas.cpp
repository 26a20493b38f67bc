#include "draw/atlas.hpp"

#include <algorithm>

namespace ochi {

const PixelRect* Atlas::find(const Key& key) const {
  const auto found = places_.find(key);
  return found == places_.end() ? nullptr : &found->second;
}

std::optional<PixelRect> Atlas::make_room(int width, int height) {
  constexpr int height_step = 8;
  const int shelf_height = (height + 2 + height_step - 1) / height_step * height_step;
  auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& each) {
    return each.height >= shelf_height && each.height <= shelf_height * 3 / 2 && each.used + width + 2 <= side;
  });
  if (shelf == shelves_.end()) {
    const int y = shelves_.empty() ? 0 : shelves_.back().y + shelves_.back().height;
    if (y + shelf_height > side || width + 2 > side) {
      is_full_ = true;
      return std::nullopt;
    }
    shelf = shelves_.insert(shelves_.end(), {y, shelf_height});
    pixels_.resize(std::max(pixels_.size(), std::size_t{side} * (y + shelf_height)));
  }
  const PixelRect place{shelf->used + 1, shelf->y + 1, width, height};
  shelf->used += width + 2;
  return place;
}

void Atlas::paint_row(PixelRect place, int row, const Brush& brush) {
  for (int x = -1; x <= place.w; ++x) pixels_[(place.y + row) * side + place.x + x] = brush(x, row);
}

PixelRect Atlas::finish(const Key& key, PixelRect place) {
  Shelf& shelf = *std::ranges::find(shelves_, place.y - 1, &Shelf::y);
  shelf.first_changed = std::min(shelf.first_changed, place.x - 1);
  return places_[key] = place;
}

PixelRect Atlas::add(const Key& key, int width, int height, const Brush& brush) {
  const std::optional<PixelRect> place = make_room(width, height);
  if (!place) return {};
  for (int row = -1; row <= height; ++row) paint_row(*place, row, brush);
  return finish(key, *place);
}

std::optional<PixelRect> Atlas::order(const Key& key, int width, int height, Brush brush) {
  if (std::ranges::contains(orders_, key, &Order::key)) return std::nullopt;
  const std::optional<PixelRect> place = make_room(width, height);
  if (!place) return PixelRect{};
  orders_.push_back({key, *place, std::move(brush)});
  work_on_orders();
  return has_orders() ? std::nullopt : place;
}

void Atlas::allow(std::optional<Duration> time) {
  allowance_ = time;
  work_on_orders();
}

void Atlas::work_on_orders() {
  while (has_orders() && allowance_.value_or(Duration::zero()) >= Duration::zero()) {
    const auto start = std::chrono::steady_clock::now();
    Order& first = orders_.front();
    paint_row(first.place, first.next_row++, first.brush);
    if (first.next_row > first.place.h) {
      finish(first.key, first.place);
      orders_.pop_front();
    }
    // A coarse clock may not have moved.
    if (allowance_) *allowance_ -= std::max(std::chrono::steady_clock::now() - start, Duration(1));
  }
}

void Atlas::clear() {
  places_.clear();
  shelves_.clear();
  orders_.clear();
  is_full_ = false;
}

std::vector<PixelRect> Atlas::take_changes() {
  std::vector<PixelRect> areas;
  for (Shelf& shelf : shelves_) {
    const int first = std::exchange(shelf.first_changed, side);
    if (first < side) areas.push_back({first, shelf.y, shelf.used - first, shelf.height});
  }
  return areas;
}

}  // namespace ochi
