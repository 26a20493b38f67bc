#include "games/link/rules/bowl.hpp"

#include <cstdlib>

namespace ochi::link {
namespace {

/// A fast toy dents a wall for a tick or two.
bool is_in_bowl(const Toy& toy) {
  const int margin = toy.radius() / 3;
  const auto [x, y] = toy.place;
  const bool is_in_chute = std::abs(x) <= bowl_lip.x - margin && y < 0;
  return (toy.place.is_within(bowl_radius - margin) || is_in_chute) &&
         y >= (toy.is_inside ? lid_level : chute_top) + margin;
}

}  // namespace

InlineVector<Point, 21> bowl_outline() {
  // In thousandths, for every 15 degrees from the floor to the lip.
  constexpr std::array sines{0, 259, 500, 707, 866, 966, 1000, 966, 866, 707};
  constexpr int quarter = 6;
  constexpr int last = sines.size() - 1;
  InlineVector<Point, 21> corners{{-bowl_lip.x, chute_top}};
  for (int step = -last; step <= last; ++step) {
    const int rise = quarter - std::abs(step);
    const auto side = [&](int by) { return (by < 0 ? -1 : 1) * sines[std::abs(by)] * bowl_radius / 1000; };
    corners.push_back({side(step), side(rise)});
  }
  corners.push_back({bowl_lip.x, chute_top});
  return corners;
}

Crowding crowding_of(const Heap& heap) {
  Crowding crowding;
  for (int one = 0; one < slot_count; ++one) {
    for (int other = 0; other < one && heap[one].exists(); ++other) {
      const int touching = heap[one].radius() + heap[other].radius();
      const Point way = heap[one].place - heap[other].place;
      // Toys at rest sink into each other by a hair.
      constexpr int hair = 3;
      if (!heap[other].exists() || !way.is_within(touching - hair)) continue;
      const int overlap = touching - way.length();
      crowding.deepest = std::max(crowding.deepest, 100 * overlap / touching);
      crowding.total += overlap;
    }
  }
  return crowding;
}

const char* fault_in(const Heap& heap) {
  if (slots_where(heap, [](const Toy& toy) { return !is_in_bowl(toy); }) != 0) return "a toy is outside the bowl";
  if (crowding_of(heap).deepest >= 50) return "a toy is halfway into another";
  if (count_bits(big_toys(heap)) > most_big_toys) return "there are more than 3 big toys";
  if (bomb_count(heap) > most_bombs) return "there are more than 8 bombs";
  return nullptr;
}

bool is_held_up(const Heap& heap) {
  // Also the most by which a wall's straight pieces leave the circle.
  constexpr int slack = 7;
  const auto hangs = [&](const Toy& toy) {
    const auto bears_it = [&](const Toy& other) {
      return &other != &toy && other.place.y > toy.place.y - toy_radius &&
             toy.disc().widened(other.radius() + slack).holds(other.place);
    };
    return toy.place.is_within(bowl_radius - toy.radius() - slack) && slots_where(heap, bears_it) == 0;
  };
  return slots_where(heap, hangs) == 0;
}

}  // namespace ochi::link
