#include "games/link/rules/skills.hpp"

namespace ochi::link {
namespace {

constexpr std::array<Point, 2> nests{{{-190, 140}, {190, 140}}};

Slots commonest_other_kind(const Heap& heap, Kind own) {
  Slots most = 0;
  for (int index = 0; index < toy_kind_count; ++index) {
    const auto kind = static_cast<Kind>(index);
    const Slots slots = slots_where(heap, [&](const Toy& toy) { return toy.is_free() && toy.kind == kind; });
    if (kind != own && count_bits(slots) > count_bits(most)) most = slots;
  }
  return most;
}

Slots eggs(const Heap& heap) {
  const Slots small =
      slots_where(heap, [](const Toy& toy) { return toy.is_free() && is_toy(toy.kind) && !toy.is_big; });
  Slots laid = 0;
  for (const Point nest : nests) {
    const int nearest = cheapest(small & ~laid, [&](int slot) { return (heap[slot].place - nest).squared(); });
    if (nearest != no_slot && bomb_count(heap) + count_bits(laid) < most_bombs) laid |= only(nearest);
  }
  return laid;
}

}  // namespace

Slots skill_targets(const Heap& heap, Kind character) {
  switch (character) {
    case Kind::fox:
      return slots_where(heap, [](const Toy& toy) { return toy.is_free() && firework.holds(toy.place); });
    case Kind::penguin:
      return slots_where(heap, [](const Toy& toy) { return toy.is_free() && toy.place.y >= tide_line; });
    case Kind::frog:
      return commonest_other_kind(heap, character);
    case Kind::chick:
      return eggs(heap);
    default:
      return 0;
  }
}

}  // namespace ochi::link
