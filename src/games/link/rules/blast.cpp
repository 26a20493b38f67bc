#include "games/link/rules/blast.hpp"

#include "games/link/rules/scoring.hpp"

namespace ochi::link {

Blast blast_of(const Heap& heap, Slots struck) {
  const Slots free = free_slots(heap);
  const Slots all_bombs = slots_where(heap, [](const Toy& toy) { return is_bomb(toy.kind); });
  Blast blast;
  int factor = 1;
  struck &= free;
  while (const Slots lit = struck & all_bombs & ~blast.bombs) {
    const Toy& bomb = heap[lowest_index(lit)];
    const Disc fire{bomb.place, blast_radius(bomb.kind)};
    blast.bombs |= lowest_bit(lit);
    struck |= free & slots_where(heap, [&](const Toy& toy) { return fire.holds(toy.place); });
    if (doubles_points(bomb.kind)) factor = 2;
  }
  blast.toys = struck & ~all_bombs;
  blast.points = factor * points_per_blasted_toy * worth_of(heap, blast.toys);
  return blast;
}

}  // namespace ochi::link
