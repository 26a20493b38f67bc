#include "games/sixball/rules/surface.hpp"

#include <bitset>

#include "games/sixball/rules/settle.hpp"

namespace ochi::sixball {
namespace {

/// A solid pile with the given rises between columns `from` and `to`, as low as it can be. It has no other columns.
LowCells pile_under(std::uint32_t rises, int from, int to) {
  const Surface surface{rises, 0};
  int lowest = right_wall;
  for (int x = from; x <= to; ++x) lowest = std::min(lowest, surface.top(x).y);
  LowCells pile;
  for (int x = from; x <= to; ++x) {
    for (int y = surface.top(x).y - (lowest & ~1); y >= 0; y -= 2) pile.set(index_of({x, y}));
  }
  return pile;
}

/// The top cell of a column that holds a ball.
int top_of(const LowCells& pile, int x) {
  int index = index_of({x, x % 2});
  while (pile.test(index + two_rows)) index += two_rows;
  return index;
}

struct Trial {
  Roll roll;
  /// The columns whose heights decided it.
  int from;
  int to;
};

Trial try_piece(const LowCells& pile, Placement placement) {
  const int x = placement.x;
  Pile<LowCells> well{pile, {LowCells{}, LowCells{}, LowCells{}, pile}};
  const Cluster piece = cluster_of({Colour::red, Colour::blue, Colour::green}, x, placement.turn);
  for (const Ball& ball : landed(Cells(pile), piece, placement.lean)) put(well, index_of(ball.cell), ball.colour);

  Trial trial{{}, x - 2, x + 2};
  LowCells loose = well.balls & ~pile;
  do {
    for_each_cell(loose, [&](Cell cell) {
      trial.from = std::min(trial.from, cell.x - 1);
      trial.to = std::max(trial.to, cell.x + 1);
    });
  } while (step(well, loose, placement.lean).all());
  trial.from = std::max(trial.from, 0);
  trial.to = std::min(trial.to, right_wall);

  for (int corner = 0; corner < 3; ++corner) {
    const int end = highest_index(well.by_colour[corner]);
    trial.roll.ends[corner] = static_cast<std::int8_t>(end - top_of(pile, x));
  }
  // A ball turns the valley that it lies in into a peak, and an arch does the same for the hole under it.
  const LowCells added = with_holes_filled(well.balls) & ~pile;
  std::uint32_t flips = 0;
  for_each_cell(added, [&](Cell cell) {
    flips ^= 3U << cell.x >> 1;
    trial.roll.left_top_gain += cell.x == 0 ? 2 : 0;
  });
  trial.roll.flips = static_cast<std::uint16_t>((flips & ((1U << right_wall) - 1)) << RollTable::reach >> x);
  return trial;
}

}  // namespace

Surface surface_of(const LowCells& settled) {
  // With the holes filled, a column's height is its count of balls. Two columns' counts differ by one at most, so
  // their parities tell the slope. Each 21 bits hold every column once.
  const LowCells solid = with_holes_filled(settled);
  const Bits64 layers = solid.words[0] << 1 >> 1 ^ solid.window(63) << 1 >> 1 ^ solid.window(126) << 1 >> 1;
  const Bits64 odd_counts = layers ^ layers >> two_rows ^ layers >> 2 * two_rows;
  const auto spread = [](Bits64 bits) {
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
  };
  const Bits64 by_column = spread(odd_counts & 0x3ff) | spread(odd_counts >> north_east & 0x1ff) << 1;
  constexpr Bits64 bare_floor = 0x15555;
  constexpr LowCells left_column(cells_where([](Cell cell) { return cell.x == 0; }));
  const LowCells at_wall = solid & left_column;
  return {static_cast<std::uint32_t>((by_column ^ by_column >> 1 ^ bare_floor) & ((1U << right_wall) - 1)),
          at_wall ? cell_at(highest_index(at_wall)).y : -2};
}

RollTable::RollTable() {
  for (int x = first_column; x <= last_column; ++x) {
    if (kind_of(x) == kind_of(x - 1)) continue;
    for (const int turn : {0, 1}) {
      fill({x, turn, Side::left});
      fill({x, turn, Side::right});
    }
  }
}

void RollTable::fill(Placement placement) {
  const int from = std::max(placement.x - reach, 0);
  const int to = std::min(placement.x + reach, right_wall);
  const auto slopes_between = [&](int left, int right) {
    return ((1U << right) - (1U << left)) << reach >> placement.x;
  };
  const std::uint32_t seen = slopes_between(from, to);
  std::bitset<view_count> done;
  for (std::uint32_t view = 0; view < view_count; ++view) {
    if (done[view] || (view & ~seen) != 0) continue;
    Trial trial = try_piece(pile_under(view << placement.x >> reach, from, to), placement);
    if (trial.from < from || trial.to > to) trial.roll = {};
    // One trial answers every view that differs only where no ball came near.
    const std::uint32_t unused = seen & ~slopes_between(std::max(trial.from, from), std::min(trial.to, to));
    std::uint32_t variant = 0;
    do {
      rolls_[part_of(placement)][(view & ~unused) | variant] = trial.roll;
      done[(view & ~unused) | variant] = true;
      variant = (variant - unused) & unused;
    } while (variant != 0);
  }
}

}  // namespace ochi::sixball
