#include "games/match3/rules/deal.hpp"

#include <numeric>

#include "core/each_bit.hpp"
#include "games/match3/rules/cascade.hpp"

namespace ochi::match3 {

Field deal(Random& random) {
  Field field;
  while (true) {
    refill(field, random);
    const Lines lines = plain_lines(field);
    if (lines.empty() && !plain_swaps(field).empty()) return field;
    field.remove(lines.empty() ? all_cells : lines.cells());
  }
}

std::optional<Shuffle> shuffled(const Field& field, Specials specials, Random& random) {
  constexpr int tries = 200;
  Shuffle shuffle;
  std::iota(shuffle.sources.begin(), shuffle.sources.end(), 0);
  for (int attempt = 0; attempt < tries; ++attempt) {
    random.shuffle(shuffle.sources);
    for_each_cell(all_cells, [&](Cell cell) {
      shuffle.field.put(cell.bit(), field.at(Cell::numbered(shuffle.sources[cell.index()])));
    });
    if (lines_of(shuffle.field, specials).empty() && !swaps_of(shuffle.field, specials).empty()) return shuffle;
  }
  return std::nullopt;
}

Bits pick_cells(Bits cells, int count, Random& random) {
  Bits picked = 0;
  for (; count > 0 && cells != 0; --count) {
    picked |= first_bit(without_lowest(cells, random.below(std::popcount(cells))));
    cells &= ~picked;
  }
  return picked;
}

}  // namespace ochi::match3
