#pragma once

#include <optional>
#include <vector>

#include "games/tetromino/rules/piece.hpp"

namespace ochi::tetromino {

/// Takes out a piece that was placed: the first of the queue, or else the one that a hold brings. False if it is
/// neither.
inline bool take_piece(std::vector<Piece>& queue, std::optional<Piece>& hold, Piece piece) {
  if (queue.empty()) return false;
  const bool is_second = queue[0] != piece && !hold && queue.size() > 1 && queue[1] == piece;
  if (queue[0] != piece) {
    if (hold != piece && !is_second) return false;
    hold = queue[0];
  }
  queue.erase(queue.begin(), queue.begin() + (is_second ? 2 : 1));
  return true;
}

}  // namespace ochi::tetromino
