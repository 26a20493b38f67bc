#include "games/link/play/supply.hpp"

#include "games/link/play/tuning.hpp"
#include "games/link/rules/bowl.hpp"

namespace ochi::link {
namespace {

constexpr int toys_per_beat = 3;
constexpr int entry_height = -520;
constexpr int entry_speed = 16;
constexpr int big_percent = 3;
constexpr int longest_fill = 10 * ticks_per_second;

}  // namespace

void Supply::pour(Heap& heap, Physics& physics) {
  for (int attempt = 0; attempt < toys_per_beat; ++attempt) {
    const auto empty = std::ranges::find(heap, Kind::none, &Toy::kind);
    if (empty == heap.end()) return;
    constexpr int leeway = bowl_lip.x - big_radius;
    const Disc room{{places_.between(-leeway, leeway), entry_height}, big_radius};
    if (slots_where(heap, [&](const Toy& toy) { return room.widened(toy.radius()).holds(toy.place); }) != 0) continue;

    const auto kind = static_cast<Kind>(kinds_.below(toy_kind_count));
    const bool is_big = kinds_.percent(big_percent) && count_bits(big_toys(heap)) < most_big_toys;
    *empty = {.kind = kind, .is_big = is_big, .place = room.centre, .motion = {places_.between(-2, 2), entry_speed}};
    physics.place(static_cast<int>(empty - heap.begin()), *empty);
  }
}

void Supply::fill(Heap& heap, Physics& physics) {
  for (int tick = 0; tick == 0 || (tick < longest_fill && !physics.is_resting()); ++tick) {
    if (tick % ticks_per_beat == 0) pour(heap, physics);
    physics.step(heap);
  }
  for (Toy& toy : heap) toy.motion = {};
}

}  // namespace ochi::link
