#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/sixball/rules/cluster.hpp"

// A settled pile has no overhangs, and nothing can enter the hole under an arch. So its top is a path that goes one
// row up or down from each column to the next, and where a piece ends up depends on that path alone.
namespace ochi::sixball {

struct Surface {
  /// Bit x: column x + 1 is higher than column x.
  std::uint32_t rises = 0;
  /// The bare floor counts as two full rows below row 0.
  int left_top = 0;

  constexpr Cell top(int x) const { return {x, left_top + 2 * count_bits(Bits64{rises & ((1U << x) - 1)}) - x}; }
  friend constexpr bool operator==(Surface, Surface) = default;
};

template <class Bits>
constexpr Bits with_holes_filled(const Bits& settled) {
  return settled | (settled >> north_west & settled >> north_east);
}

Surface surface_of(const LowCells& settled);

/// What a piece does to the surface around it.
struct Roll {
  /// The index of each corner's last cell, counted from the top cell of the tip's column.
  std::array<std::int8_t, 3> ends{};
  std::int8_t left_top_gain = 0;
  /// The rises that change. None where a ball goes further than the table sees.
  std::uint16_t flips = 0;
};

/// Every roll that stays near its piece, worked out at start-up by the stepwise rule.
class RollTable {
 public:
  /// Columns seen on each side of the tip.
  static constexpr int reach = 6;

  RollTable();

  const Roll& operator()(Surface surface, Placement placement) const {
    return rolls_[part_of(placement)][surface.rises << reach >> placement.x & (view_count - 1)];
  }

  static constexpr Surface after(Surface surface, const Roll& roll, int x) {
    return {surface.rises ^ std::uint32_t{roll.flips} << x >> reach, surface.left_top + roll.left_top_gain};
  }

 private:
  static constexpr std::uint32_t view_count = 1U << 2 * reach;
  /// Columns that see neither wall are all of one kind.
  static constexpr int kind_of(int x) { return x <= reach ? x : std::max(reach + 1, x + 2 * reach + 2 - right_wall); }
  static constexpr int part_of(Placement placement) {
    return (kind_of(placement.x) - 1) * 4 + (placement.turn & 1) * 2 + (placement.lean == Side::right ? 1 : 0);
  }
  void fill(Placement placement);

  std::array<std::array<Roll, view_count>, std::size_t{4} * (2 * reach + 1)> rolls_{};
};

}  // namespace ochi::sixball
