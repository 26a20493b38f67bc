#include "games/tetromino/rules/perft.hpp"

#include <vector>

#include "games/tetromino/rules/reach.hpp"

namespace ochi::tetromino {
namespace {

/// `racks[0]` holds the fields; the others are room for the plies that follow.
std::uint64_t count_leaves(std::span<Rack> racks, std::span<const Piece> queue) {
  if (queue.size() == 1) return count_landings(racks[0], queue[0]);
  const Rack& parents = racks[0];
  Rack& children = racks[1];
  std::uint64_t leaves = 0;
  const auto start = [&] { children.reset(parents.height() + box_size(queue[0])); };
  const auto descend = [&] {
    children.trim();
    leaves += count_leaves(racks.subspan(1), queue.subspan(1));
  };
  start();
  for_each_reach(parents, queue[0], [&](int index, const Reach& reach) {
    for (auto rest = reach.landings; !rest.empty();) {
      if (children.is_full()) {
        descend();
        start();
      }
      const std::size_t count = std::min<std::size_t>(rest.size(), Rack::widest_vector);
      children.add_placed(parents, index, queue[0], rest.first(count));
      rest = rest.subspan(count);
    }
  });
  descend();
  return leaves;
}

}  // namespace

std::uint64_t perft(const Field& field, std::span<const Piece> queue) {
  if (queue.empty()) return 1;
  std::vector<Rack> racks(queue.size());
  racks[0].reset(field.height());
  racks[0].add(field);
  return count_leaves(racks, queue);
}

}  // namespace ochi::tetromino
