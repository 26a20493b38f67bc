#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/tetromino/rules/piece.hpp"

namespace ochi::tetromino {

/// The piece that a hold would bring into play.
inline std::optional<Piece> other_piece(std::span<const Piece> queue, std::optional<Piece> hold) {
  return hold || queue.size() < 2 ? hold : queue[1];
}

/// Takes out a piece that was placed: the first of the queue, or else the one that a hold brings. False if it is
/// neither.
inline bool take_piece(std::vector<Piece>& queue, std::optional<Piece>& hold, Piece piece) {
  if (queue.empty() || (queue[0] != piece && other_piece(queue, hold) != piece)) return false;
  const bool is_second = queue[0] != piece && !hold;
  if (queue[0] != piece) hold = queue[0];
  queue.erase(queue.begin(), queue.begin() + (is_second ? 2 : 1));
  return true;
}

}  // namespace ochi::tetromino
