#include "games/tetromino/bot/evaluation.hpp"

#include <cstdlib>
#include <optional>

#include "core/bits.hpp"

namespace ochi::tetromino {
namespace {

constexpr int bits_per_column = 6;

struct RowFacts {
  /// A one for each filled column, `bits_per_column` apart, so that adding them up gives every column's height.
  std::array<Bits64, full_row + 1> spread;
  std::array<std::uint8_t, full_row + 1> filled;
  std::array<std::uint8_t, full_row + 1> edges;
};

constexpr RowFacts facts = [] {
  RowFacts table{};
  for (int row = 0; row <= full_row; ++row) {
    for (int x = 0; x < field_width; ++x) table.spread[row] |= static_cast<Bits64>(row >> x & 1) << bits_per_column * x;
    table.filled[row] = count_bits(row);
    table.edges[row] = count_bits((row << 1 | 1) ^ (row | 1 << field_width));
  }
  return table;
}();

struct Slot {
  Pose pose;
  int lines;
};

/// The highest place where a T could turn to point down, under an overhang on one side.
std::optional<Slot> find_slot(const Field& field, int height) {
  int roof = 0;
  for (int y = height - 3; y >= 0 && roof != full_row; --y) {
    const int stem = field.rows[y];
    const int bar = field.rows[y + 1];
    const int over = field.rows[y + 2];
    roof |= over;
    const int notches = ~stem & stem << 1 & stem >> 1 & ~(bar | bar << 1 | bar >> 1) & ~roof;
    const int slots = notches & ((over << 1 & ~(roof >> 1)) | (over >> 1 & ~(roof << 1)));
    if (slots == 0) continue;
    const int x = lowest_index(slots);
    return Slot{{Piece::t, 2, x - 1, y},
                ((stem | 1 << x) == full_row ? 1 : 0) + ((bar | 7 << (x - 1)) == full_row ? 1 : 0)};
  }
  return std::nullopt;
}

int judge_surface(const Field& field, Bits64 packed_heights, const Weights& weights) {
  std::array<int, field_width> heights{};
  for (int x = 0; x < field_width; ++x) heights[x] = static_cast<int>(packed_heights >> bits_per_column * x & 63);
  int lowest = heights[0] * 16;
  for (int x = 1; x < field_width; ++x) lowest = std::min(lowest, heights[x] * 16 + x);
  const int well = lowest % 16;

  int points = 0;
  int depth = 0;
  while (depth < 4 && heights[well] + depth < field_rows && (field.rows[heights[well] + depth] | 1 << well) == full_row)
    ++depth;
  if (depth > 0) points += depth * weights.well_row + weights.well_column[std::min(well, field_width - 1 - well)];

  heights[well] = heights[well == 0 ? 1 : well - 1];
  for (int x = 1; x < field_width; ++x) {
    const int step = std::abs(heights[x] - heights[x - 1]);
    points += step * (weights.step + step * weights.step_squared);
  }
  return points;
}

int judge_stack(const Field& field, int height, const Weights& weights) {
  int roof = 0;
  Bits64 heights = 0;
  int overhung = 0;
  int holes = 0;
  int hole_rows = 0;
  int edges = 0;
  int top_hole_row = 0;
  int top_holes = 0;
  for (int y = height - 1; y >= 0; --y) {
    const int row = field.rows[y];
    roof |= row;
    heights += facts.spread[roof];
    const int sky = ~roof & full_row;
    const int covered = roof & ~row;
    const int beside_sky = covered & (sky << 1 | sky >> 1);
    overhung += facts.filled[beside_sky];
    holes += facts.filled[covered ^ beside_sky];
    top_hole_row = hole_rows == 0 ? y : top_hole_row;
    top_holes = hole_rows == 0 ? covered ^ beside_sky : top_holes;
    hole_rows += covered != beside_sky ? 1 : 0;
    edges += facts.edges[row];
  }
  int top_lids = 0;
  for (int y = top_hole_row; y < height && top_holes != 0; ++y) top_lids += (field.rows[y] & top_holes) != 0 ? 1 : 0;
  int lids = 0;
  for (int y = 0, gaps = 0; y < height && overhung + holes > 0; ++y) {
    lids += facts.filled[field.rows[y] & gaps];
    gaps |= ~field.rows[y];
  }
  return overhung * weights.overhung + holes * weights.hole + hole_rows * weights.hole_row + lids * weights.lid +
         top_lids * weights.top_lid + (edges - 2 * height) * weights.edge + height * weights.height +
         judge_surface(field, heights, weights);
}

}  // namespace

int evaluate(const Field& field, int height, int incoming, const Weights& weights) {
  int points = peril_of(height + incoming) * weights.peril;
  const std::optional<Slot> slot = weights.slot[2] > 0 ? find_slot(field, height) : std::nullopt;
  if (slot) points += weights.slot[slot->lines];
  if (!slot || slot->lines < 2) return points + judge_stack(field, height, weights);
  // A slot that is ready is judged by what it leaves.
  Field after = field;
  after.place(slot->pose);
  return points + judge_stack(after, after.height(height), weights);
}

}  // namespace ochi::tetromino
