#include "games/chain/rules/solver.hpp"

#include "core/inline_vector.hpp"
#include "games/chain/rules/resolve.hpp"

namespace ochi::chain {
namespace {

void search(const Field& field, std::span<const Pair> pairs, int goal, Pose from, std::vector<Placement>& line,
            Solutions& found) {
  if (pairs.empty() || is_lost(field)) return;
  constexpr int most = field_width * turn_count;
  InlineVector<Placement, most> placements;
  InlineVector<Field, most> children;
  for_each_placement(distinct(reachable(field.heights(), from), pairs[0]), [&](Placement placement) {
    placements.push_back(placement);
    children.push_back(field);
    place(children[children.size() - 1], pairs[0], placement);
  });
  std::array<Outcome, most> outcomes;
  resolve_all(children, outcomes);
  for (int index = 0; index < children.size(); ++index) {
    line.push_back(placements[index]);
    if (outcomes[index].chain < goal) {
      search(children[index], pairs.subspan(1), goal, {}, line, found);
    } else if (found.count++ == 0 || line.size() < found.shortest.size()) {
      found.shortest = line;
    }
    line.pop_back();
  }
}

}  // namespace

Solutions solve(const Field& field, std::span<const Pair> pairs, int goal, Pose from) {
  Solutions found;
  std::vector<Placement> line;
  search(field, pairs, goal, from, line, found);
  return found;
}

}  // namespace ochi::chain
