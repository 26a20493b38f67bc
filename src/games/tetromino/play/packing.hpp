#pragma once

#include "games/tetromino/rules/scoring.hpp"
#include "games/tetromino/rules/stack.hpp"

// Values packed into single numbers, for events and moves.
namespace ochi::tetromino {

constexpr int packed(const Placement& placement) {
  const auto [piece, turn, x, y] = placement.pose;
  return x | y << 4 | turn << 10 | static_cast<int>(piece) << 12 | static_cast<int>(placement.spin) << 15;
}
constexpr Placement unpack_placement(int code) {
  return {{static_cast<Piece>(code >> 12 & 7), code >> 10 & 3, code & 15, code >> 4 & 63},
          static_cast<Spin>(code >> 15)};
}

/// All but the combo.
constexpr int packed(const Clear& clear) {
  return clear.lines | static_cast<int>(clear.spin) << 3 | (clear.is_perfect ? 32 : 0) |
         (clear.is_back_to_back ? 64 : 0);
}
constexpr Clear unpack_clear(int code, int combo) {
  return {code & 7, static_cast<Spin>(code >> 3 & 3), (code & 32) != 0, (code & 64) != 0, combo};
}

inline constexpr int half_width = field_width / 2;

constexpr std::array<int, 2> packed(const BlockRow& row) {
  std::array<int, 2> halves{};
  for (int x = 0; x < field_width; ++x) halves[x / half_width] |= static_cast<int>(row[x]) << 4 * (x % half_width);
  return halves;
}
constexpr BlockRow unpack_row(std::array<int, 2> halves) {
  BlockRow row{};
  for (int x = 0; x < field_width; ++x)
    row[x] = static_cast<Block>(halves[x / half_width] >> 4 * (x % half_width) & 15);
  return row;
}

}  // namespace ochi::tetromino
