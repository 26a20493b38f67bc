#include "games/chain/rules/pair.hpp"

#include <utility>

#include "core/inline_vector.hpp"

namespace ochi::chain {
namespace {

constexpr int pose_count = field_width * turn_count * field_rows;

constexpr Placements all_placements = [] {
  Placements all = 0;
  for (int number = 0; number < field_width * turn_count; ++number)
    all |= placement_numbered(number).is_inside() ? 1U << number : 0;
  return all;
}();

bool fits(const Heights& heights, Pose pose) {
  return pose.placement().is_inside() && pose.pivot.y < field_rows && pose.pivot.y >= heights[pose.pivot.x] &&
         pose.child().y >= heights[pose.child().x];
}

/// Breadth first, until `visit(pose, first step)` returns true. Falling never opens a way, so it is left out.
template <class Visit>
void explore(const Heights& heights, Pose from, Visit visit) {
  InlineVector<std::pair<Pose, Step>, pose_count> queue{{from, Step::left}};
  std::array<Placements, field_rows> seen{};
  seen[from.pivot.y] = 1U << from.placement().number();
  for (int index = 0; index < queue.size() && !visit(queue[index].first, queue[index].second); ++index) {
#pragma GCC unroll 5
    for (const Step step : {Step::left, Step::right, Step::turn_right, Step::turn_left, Step::flip}) {
      const std::optional<Pose> next = take_step(heights, queue[index].first, step);
      if (!next || (seen[next->pivot.y] >> next->placement().number() & 1) != 0) continue;
      seen[next->pivot.y] |= 1U << next->placement().number();
      queue.push_back({*next, index == 0 ? step : queue[index].second});
    }
  }
}

[[gnu::flatten]] Placements reachable_among(Placements wanted, const Heights& heights, Pose from) {
  if (std::ranges::max(heights) <= std::min(from.pivot.y, spawn_cell.y)) return wanted & all_placements;
  Placements found = 0;
  explore(heights, from, [&](Pose pose, Step /*first*/) {
    found |= wanted & 1U << pose.placement().number();
    return found == wanted;
  });
  return found;
}

}  // namespace

std::optional<Pose> take_step(const Heights& heights, Pose pose, Step step) {
  const auto if_free = [&](Pose to) { return fits(heights, to) ? std::optional(to) : std::nullopt; };
  if (step == Step::left || step == Step::right)
    return if_free({pose.pivot + Cell{step == Step::left ? -1 : 1, 0}, pose.turn});
  if (step == Step::flip) {
    const bool is_walled_in = !fits(heights, {pose.pivot, 1}) && !fits(heights, {pose.pivot, 3});
    return is_walled_in ? if_free({pose.child(), (pose.turn + 2) % turn_count}) : std::nullopt;
  }
  const int turn = (pose.turn + (step == Step::turn_right ? 1 : 3)) % turn_count;
  if (const auto in_place = if_free({pose.pivot, turn})) return in_place;
  return if_free({pose.pivot - child_offset(turn), turn});
}

int resting_row(const Heights& heights, Placement placement) {
  return std::max(heights[placement.x], heights[placement.child_x()] - child_offset(placement.turn).y);
}

Placements reachable(const Heights& heights, Pose from) { return reachable_among(all_placements, heights, from); }

bool can_reach(const Heights& heights, Pose from, Placement goal) {
  return reachable_among(1U << goal.number(), heights, from) != 0;
}

[[gnu::flatten]] Step first_step(const Heights& heights, Pose from, Placement goal) {
  Step found = Step::left;
  explore(heights, from, [&](Pose pose, Step first) {
    found = first;
    return pose.placement() == goal;
  });
  return found;
}

Placements distinct(Placements placements, Pair pair) {
  if (pair.pivot != pair.child) return placements;
  constexpr Placements upright = 0x111111;
  // Down is as up in its column, and left is as right in the column before.
  return placements & ~((placements & upright) << 2) & ~((placements & upright << 1) << (turn_count + 2));
}

}  // namespace ochi::chain
