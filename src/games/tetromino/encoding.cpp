#include "games/tetromino/encoding.hpp"

#include "core/bits.hpp"
#include "games/tetromino/seen.hpp"

namespace ochi::tetromino {
namespace {

/// Of one piece, turn and column: the plain drop, and then tucks and spins.
constexpr int most_depths = 8;
constexpr int actions_per_depth = 2 * turn_count * field_width;

}  // namespace

Encoding encoding() { return {observed.parts, most_depths * actions_per_depth}; }

std::span<const Part> SeenField::parts() const { return observed.parts; }

void SeenField::encode(std::span<float> out) const { tetromino::encode(scene_, out); }

std::vector<int> SeenField::actions_for(std::span<const Move> legal) const {
  // By shallowest action and spin, a bit for each height.
  constexpr int spin_count = 3;
  std::array<std::array<RowSet, spin_count>, actions_per_depth> taken{};
  const auto shallowest = [&](const Pose& pose) {
    return ((pose.piece == scene_.piece.pose().piece ? 0 : turn_count) + pose.turn) * field_width + pose.x;
  };
  for (const Move move : legal) {
    const auto [pose, spin] = unpack_placement(move);
    taken[shallowest(pose)][static_cast<int>(spin)] |= RowSet{1} << pose.y;
  }
  std::vector<int> actions;
  actions.reserve(legal.size());
  for (const Move move : legal) {
    const auto [pose, spin] = unpack_placement(move);
    int depth = 0;
    for (int other = 0; other < spin_count; ++other)
      depth += count_bits(taken[shallowest(pose)][other] >> (pose.y + (other < static_cast<int>(spin) ? 0 : 1)));
    actions.push_back(depth < most_depths ? depth * actions_per_depth + shallowest(pose) : no_action);
  }
  return actions;
}

}  // namespace ochi::tetromino
