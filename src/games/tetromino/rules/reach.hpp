#pragma once

#include <functional>

#include "games/tetromino/rules/rack.hpp"

// The move generator: every pose that a new piece can get to under SRS, on many fields at once.
namespace ochi::tetromino {

/// Where a piece can get to on one field of a rack.
struct Reach {
  /// The poses that rest, once for each set of cells.
  std::span<const Landing> landings;
  /// By turn, the columns of all poses in row 0. Each further row is `stride` places on.
  std::array<const Row*, turn_count> columns;
  int stride;

  /// For a pose that fits, no more than a kick away from a landing.
  bool contains(const Pose& pose) const { return (columns[pose.turn][pose.y * stride] >> pose.x & 1) != 0; }
};

using ReachVisitor = std::function<void(int index, const Reach& reach)>;

/// Visits the rack's fields in order.
void for_each_reach(const Rack& rack, Piece piece, const ReachVisitor& visit);

/// The number of landings on all fields together.
std::uint64_t count_landings(const Rack& rack, Piece piece);

}  // namespace ochi::tetromino
