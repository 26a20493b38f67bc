#pragma once

#include <array>
#include <cstdint>

namespace ochi::tetromino {

inline constexpr int lane_count = 8;

/// One row or count of each of several fields, in a vector register that every target has. A comparison gives -1
/// where it holds.
using Lanes [[gnu::vector_size(2 * lane_count)]] = std::int16_t;

inline void transpose(std::array<Lanes, lane_count>& square) {
  for (int round = 0; round < 3; ++round) {
    const std::array<Lanes, lane_count> before = square;
    for (std::size_t pair = 0; pair < lane_count / 2; ++pair) {
      square[2 * pair] = __builtin_shufflevector(before[pair], before[pair + 4], 0, 8, 1, 9, 2, 10, 3, 11);
      square[2 * pair + 1] = __builtin_shufflevector(before[pair], before[pair + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
}

/// Counts the bits of a field's rows, in each lane.
class BitTally {
 public:
  void add(Lanes row) {
    row -= row >> 1 & 0x5555;
    row = (row & 0x3333) + (row >> 2 & 0x3333);
    // A row has ten or eleven bits, so its three nibbles add up within one.
    total_ += (row + (row >> 4) + (row >> 8)) & 15;
  }
  Lanes total() const { return total_; }

 private:
  Lanes total_{};
};

}  // namespace ochi::tetromino
