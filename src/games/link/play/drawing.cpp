#include "games/link/play/drawing.hpp"

#include <cstdlib>

namespace ochi::link {
namespace {

constexpr int finger_slack = 20;
/// A drag must go into a toy, not only graze it.
constexpr int graze = 5;

}  // namespace

int toy_at(const Heap& heap, Point point) {
  const auto distance = [&](int slot) { return (heap[slot].place - point).length() - heap[slot].radius(); };
  const int nearest = cheapest(free_slots(heap), distance);
  return nearest != no_slot && distance(nearest) <= finger_slack ? nearest : no_slot;
}

Chain toys_crossed(const Heap& heap, Point from, Point to) {
  Slots left = slots_where(heap, [&](const Toy& toy) {
    return toy.is_free() && is_toy(toy.kind) && toy.disc().widened(-graze).is_crossed(from, to);
  });
  Chain crossed;
  while (left != 0) {
    crossed.push_back(cheapest(left, [&](int slot) { return (heap[slot].place - from).dot(to - from); }));
    left &= ~only(last_of(crossed));
  }
  return crossed;
}

int toy_towards(const Heap& heap, int from, Direction direction) {
  const Point axis = Point::of(offset_of(direction));
  const Point origin = heap[from].place;
  const Slots ahead = slots_where(
      heap, [&](const Toy& toy) { return toy.is_free() && (toy.place - origin).dot(axis) > toy_radius / 2; });
  return cheapest(ahead, [&](int slot) {
    const Point way = heap[slot].place - origin;
    return 2 * way.dot(axis) + 3 * std::abs(way.cross(axis));
  });
}

// Each direction goes to one toy, so that two toys on the same side can both be reached. The best fits choose first.
std::array<int, direction_count> key_steps(const Scene& scene) {
  const Chain& chain = scene.hand.chain;
  std::array<int, direction_count> steps{no_slot, no_slot, no_slot, no_slot};
  const auto misfit = [&](int slot, int direction) {
    const Point way = scene.heap[slot].place - scene.heap[last_of(chain)].place;
    // Of two toys in line, the nearer comes first.
    return way.length() - 1000 * way.dot(Point::of(offset_of(static_cast<Direction>(direction)))) / (way.length() + 1);
  };
  constexpr int worst_fit = 300;
  Slots directions = only(direction_count) - 1;
  const auto share_out = [&](Slots toys) {
    while (toys != 0 && directions != 0) {
      const auto key_for = [&](int slot) { return cheapest(directions, [&](int key) { return misfit(slot, key); }); };
      const int toy = cheapest(toys, [&](int slot) { return misfit(slot, key_for(slot)); });
      const int key = key_for(toy);
      if (misfit(toy, key) > worst_fit) return;
      steps[key] = toy;
      toys &= ~only(toy);
      directions &= ~only(key);
    }
  };
  share_out(scene.links().after(chain));
  if (chain.size() > 1) share_out(only(chain[chain.size() - 2]));
  return steps;
}

}  // namespace ochi::link
