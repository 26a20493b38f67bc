#pragma once

#include "core/inline_vector.hpp"
#include "games/tetromino/rules/piece.hpp"

// The Super Rotation System, and the two additions of SRS+.
namespace ochi::tetromino {

/// In quarter turns clockwise.
enum class Turn : std::uint8_t { right = 1, half = 2, left = 3 };

constexpr int turned(int turn, Turn by) { return (turn + static_cast<int>(by)) % turn_count; }

struct Rotation {
  bool has_half_turns = false;
  bool has_symmetric_i = false;

  friend constexpr bool operator==(Rotation, Rotation) = default;
};

using Kicks = InlineVector<Cell, 6>;

/// How the piece's box moves in each try of a turn, in order.
constexpr Kicks box_kicks(Piece piece, int from, Turn by, bool has_symmetric_i) {
  using Table = std::array<std::array<Cell, 4>, turn_count>;
  // For the turn to the right out of each orientation. The way back negates them.
  constexpr Table usual{{{{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                         {{{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                         {{{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                         {{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
  constexpr Table of_i{{{{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
                        {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
                        {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
                        {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}};
  // SRS+ tries the nearer kick first out of the first orientation, and mirrors these for turns to the left.
  constexpr Table of_symmetric_i{{{{{1, 0}, {-2, 0}, {-2, -1}, {1, 2}}}, of_i[1], of_i[2], of_i[3]}};
  constexpr std::array<std::array<Cell, 5>, turn_count> of_half{{{{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
                                                                 {{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
                                                                 {{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
                                                                 {{{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}}}};
  Kicks kicks{Cell{}};
  const auto add = [&](const auto& cells, int across, int up) {
    for (const Cell cell : cells) kicks.push_back({cell.x * across, cell.y * up});
  };
  if (piece == Piece::o) return kicks;
  const int way = by == Turn::right ? 1 : -1;
  if (by == Turn::half) {
    add(of_half[from], 1, 1);
  } else if (piece == Piece::i && has_symmetric_i) {
    add(of_symmetric_i[(turn_count + way * from) % turn_count], way, 1);
  } else {
    add((piece == Piece::i ? of_i : usual)[by == Turn::right ? from : turned(from, by)], way, way);
  }
  return kicks;
}

/// How a Pose's x and y change in each try.
constexpr Kicks pose_kicks(Piece piece, int from, Turn by, bool has_symmetric_i = false) {
  Kicks kicks = box_kicks(piece, from, by, has_symmetric_i);
  for (Cell& kick : kicks) kick = kick + shape_of(piece, turned(from, by)).inset - shape_of(piece, from).inset;
  return kicks;
}

}  // namespace ochi::tetromino
