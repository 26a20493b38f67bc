#include "games/tetromino/bot/evaluation.hpp"

#include <cstring>
#include <optional>

#include "core/bits.hpp"

namespace ochi::tetromino {
namespace {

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

using ByRow = std::array<Lanes, field_rows>;
using ByColumn = std::array<Lanes, field_width>;

/// Sets at least the rows below `top`.
void lay_side_by_side(const std::array<const Field*, lane_count>& fields, int top, ByRow& rows) {
  static_assert(field_rows % lane_count == 0);
  for (int y = 0; y < top; y += lane_count) {
    std::array<Lanes, lane_count> square;
    for (int lane = 0; lane < lane_count; ++lane) std::memcpy(&square[lane], &fields[lane]->rows[y], sizeof(Lanes));
    transpose(square);
    for (int above = 0; above < lane_count; ++above) rows[y + above] = square[above];
  }
}

ByColumn column_heights(std::span<const Lanes> rows) {
  // Two columns share a lane, a byte each.
  constexpr int half = field_width / 2;
  ByColumn heights{};
  Lanes roof{};
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
    roof |= *row;
    const Lanes apart = (roof & ((1 << half) - 1)) | roof >> half << 8;
    for (int x = 0; x < half; ++x) heights[x] += apart >> x & 0x0101;
  }
  for (int x = 0; x < half; ++x) {
    heights[x + half] = heights[x] >> 8;
    heights[x] &= 0xff;
  }
  return heights;
}

/// The well is the lowest column, and its steps do not count.
struct Skyline {
  Lanes well{};
  /// Rows that only the well keeps from clearing, from its floor up.
  Lanes ready_rows{};
  Lanes steps{};
  Lanes squared_steps{};
};

Skyline skyline_of(std::span<const Lanes> rows) {
  const ByColumn heights = column_heights(rows);
  Lanes lowest = heights[0] << 4;
  for (std::int16_t x = 1; x < field_width; ++x) {
    const Lanes column = heights[x] << 4 | x;
    lowest = column < lowest ? column : lowest;
  }
  Skyline skyline{.well = lowest & 15};

  Lanes well_bit = (skyline.well == 0) & 1;
  Lanes before = skyline.well == 0 ? heights[1] : heights[0];
  for (std::int16_t x = 1; x < field_width; ++x) {
    const Lanes is_well = skyline.well == x;
    const Lanes step = (heights[x] - before) & ~is_well;
    well_bit |= (is_well & 1) << x;
    before += step;
    skyline.steps += step > -step ? step : -step;
    skyline.squared_steps += step * step;
  }

  Lanes to_floor = lowest >> 4;
  Lanes is_broken{};
  for (const Lanes row : rows) {
    const Lanes is_beside_well = to_floor <= 0;
    is_broken |= is_beside_well & ((row | well_bit) != full_row);
    skyline.ready_rows -= is_beside_well & ~is_broken;
    to_floor -= 1;
  }
  return skyline;
}

/// Counts of what `Weights` has by the same names.
struct Flaws {
  Lanes overhung;
  Lanes holes;
  Lanes hole_rows;
  Lanes lids;
  Lanes top_lids;
  Lanes edges;
};

Flaws flaws_of(std::span<const Lanes> rows) {
  const int top = static_cast<int>(rows.size());
  BitTally overhung;
  BitTally holes;
  BitTally edges;
  Lanes hole_rows{};
  Lanes roof{};
  // Empty but for the highest row that has holes.
  ByRow top_holes;
  for (int y = top - 1; y >= 0; --y) {
    const Lanes row = rows[y];
    roof |= row;
    const Lanes sky = roof ^ full_row;
    const Lanes covered = roof & ~row;
    const Lanes beside_sky = covered & (sky << 1 | sky >> 1);
    const Lanes shut_in = covered ^ beside_sky;
    overhung.add(beside_sky);
    holes.add(shut_in);
    top_holes[y] = shut_in & (hole_rows == 0);
    hole_rows -= shut_in != 0;
    edges.add((row << 1 | 1) ^ (row | 1 << field_width));
  }

  BitTally lids;
  Lanes top_lids{};
  Lanes gaps{};
  Lanes top_gaps{};
  for (int y = 0; y < top; ++y) {
    gaps |= ~rows[y];
    top_gaps |= top_holes[y];
    lids.add(rows[y] & gaps);
    top_lids -= (rows[y] & top_gaps) != 0;
  }
  // Even an empty row has two edges, at the walls.
  return {overhung.total(), holes.total(), hole_rows,
          lids.total(),     top_lids,      edges.total() - static_cast<std::int16_t>(2 * top)};
}

}  // namespace

std::array<int, lane_count> evaluate(std::span<const Heap> heaps, const Weights& weights) {
  static constexpr Field no_field;
  std::array<int, lane_count> points{};
  std::array<const Field*, lane_count> fields{};
  fields.fill(&no_field);
  std::array<std::optional<Field>, lane_count> after_spin;
  int top = 0;
  for (std::size_t lane = 0; lane < heaps.size(); ++lane) {
    auto [field, height, incoming] = heaps[lane];
    points[lane] = peril_of(height + incoming) * weights.peril;
    const std::optional<Slot> slot = weights.slot[2] > 0 ? find_slot(*field, height) : std::nullopt;
    if (slot) points[lane] += weights.slot[slot->lines];
    // A slot that is ready is judged by what it leaves.
    if (slot && slot->lines == 2) {
      Field& after = after_spin[lane].emplace(*field);
      after.place(slot->pose);
      height = after.height(height);
      field = &after;
    }
    points[lane] += height * weights.height;
    fields[lane] = field;
    top = std::max(top, height);
  }

  ByRow all_rows;
  lay_side_by_side(fields, top, all_rows);
  const auto rows = std::span(all_rows).first(top);
  const Flaws flaws = flaws_of(rows);
  const Skyline skyline = skyline_of(rows);
  for (std::size_t lane = 0; lane < heaps.size(); ++lane) {
    const int well = skyline.well[lane];
    const int depth = std::min<int>(skyline.ready_rows[lane], 4);
    points[lane] += flaws.overhung[lane] * weights.overhung + flaws.holes[lane] * weights.hole +
                    flaws.hole_rows[lane] * weights.hole_row + flaws.lids[lane] * weights.lid +
                    flaws.top_lids[lane] * weights.top_lid + flaws.edges[lane] * weights.edge +
                    skyline.steps[lane] * weights.step + skyline.squared_steps[lane] * weights.step_squared +
                    depth * weights.well_row +
                    std::min(depth, 1) * weights.well_column[std::min(well, field_width - 1 - well)];
  }
  return points;
}

}  // namespace ochi::tetromino
