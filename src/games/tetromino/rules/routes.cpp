#include "games/tetromino/rules/routes.hpp"

#include <utility>

namespace ochi::tetromino {
namespace {

/// Of equally short routes, the one that turns and slides before it goes down is found first.
constexpr std::array all_steps{Step::turn_right, Step::turn_left, Step::half_turn, Step::left, Step::right, Step::down};

class PoseSet {
 public:
  /// False if it was there.
  bool insert(const Pose& pose) {
    Row& row = rows_[pose.turn][pose.y];
    const Row before = std::exchange(row, row | 1 << pose.x);
    return row != before;
  }

 private:
  std::array<std::array<Row, field_rows>, turn_count> rows_{};
};

struct Node {
  Placement placement;
  int parent;
  Step step;
};

/// Breadth first, until `is_goal`. Then the last node is the goal. Else there are none.
template <class IsGoal>
std::vector<Node> explore(const Field& field, const Placement& start, Rotation rotation, IsGoal is_goal) {
  std::vector<Node> nodes{{start, 0, {}}};
  if (is_goal(start)) return nodes;
  nodes.reserve(turn_count * field_width * shown_rows);
  PoseSet seen;
  seen.insert(start.pose);
  for (int index = 0; index < std::ssize(nodes); ++index) {
    const Pose from = nodes[index].placement.pose;
#pragma GCC unroll 6
    for (const Step step : all_steps) {
      const std::optional<Placement> next = take_step(field, from, step, rotation);
      if (!next) continue;
      // A pose that was seen may yet be a goal, by another spin.
      const bool is_found = is_goal(*next);
      if (is_found || seen.insert(next->pose)) nodes.push_back({*next, index, step});
      if (is_found) return nodes;
    }
  }
  return {};
}

}  // namespace

[[gnu::flatten]] std::vector<Placement> placements_from(const Field& field, const Placement& start, Rotation rotation) {
  std::vector<Placement> placements;
  PoseSet fallen;
  std::array<PoseSet, 3> listed;
  explore(field, start, rotation, [&](Placement placement) {
    for (; field.fits(placement.pose.moved(0, -1)); placement = {placement.pose.moved(0, -1)}) {
      if (!fallen.insert(placement.pose)) return false;
    }
    if (listed[static_cast<int>(placement.spin)].insert(placement.pose.canonical()))
      placements.push_back(placement.canonical());
    return false;
  });
  return placements;
}

[[gnu::flatten]] std::optional<std::vector<Step>> route_to(const Field& field, const Placement& start,
                                                           const Placement& goal, Rotation rotation) {
  const std::vector<Node> nodes = explore(field, start, rotation, [&](const Placement& placement) {
    return placement.pose.x == goal.pose.x && placement.pose.shape().twin == goal.pose.turn &&
           dropped(field, placement).canonical() == goal;
  });
  if (nodes.empty()) return std::nullopt;
  std::vector<Step> steps;
  for (std::size_t index = nodes.size() - 1; index != 0; index = nodes[index].parent)
    steps.push_back(nodes[index].step);
  std::ranges::reverse(steps);
  return steps;
}

Placement after_steps(const Field& field, Placement start, std::span<const Step> steps, Rotation rotation) {
  for (const Step step : steps) start = take_step(field, start.pose, step, rotation).value_or(start);
  return start;
}

}  // namespace ochi::tetromino
