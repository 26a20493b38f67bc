#pragma once

#include <span>

#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

/// The number of ways to place the queue's pieces in order, with no hold. The field has no full row.
std::uint64_t perft(const Field& field, std::span<const Piece> queue);

}  // namespace ochi::tetromino
