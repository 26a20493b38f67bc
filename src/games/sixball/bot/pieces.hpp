#pragma once

#include "games/sixball/rules/cluster.hpp"

// The pieces that may come, and their odds.
namespace ochi::sixball {

/// All are equally likely.
inline constexpr int piece_count = colour_count * colour_count * colour_count;

constexpr Piece piece_numbered(int number) {
  return {all_colours[number % colour_count], all_colours[number / colour_count % colour_count],
          all_colours[number / colour_count / colour_count]};
}

/// Pieces that differ only by a turn.
struct PieceKind {
  Piece piece;
  int count;
};

inline constexpr auto piece_kinds = [] {
  std::array<PieceKind, 45> kinds{};
  std::size_t found = 0;
  for (int number = 0; number < piece_count; ++number) {
    const Piece piece = piece_numbered(number);
    if (piece <= turned(piece, 2) && piece <= turned(piece, 4))
      kinds[found++] = {piece, piece == turned(piece, 2) ? 1 : 3};
  }
  return kinds;
}();

template <class Value>
using ByKind = std::array<Value, piece_kinds.size()>;

constexpr int expected(const ByKind<int>& scores) {
  std::int64_t sum = 0;
  for (std::size_t kind = 0; kind < scores.size(); ++kind) sum += std::int64_t{scores[kind]} * piece_kinds[kind].count;
  return static_cast<int>(sum / piece_count);
}

}  // namespace ochi::sixball
