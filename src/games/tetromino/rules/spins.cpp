#include "games/tetromino/rules/spins.hpp"

#include <utility>

namespace ochi::tetromino {
namespace {

bool is_reached(const Field& field, const Pose& pose, const Reach& reach) {
  return field.fits(pose) && reach.contains(pose);
}

/// Visits the spin of every turn that leads into a landing.
void for_each_turn_into(const Field& field, const Pose& pose, const Reach& reach, auto visit) {
  for (const auto& [by, step] : {std::pair(Turn::left, Step::turn_left), std::pair(Turn::right, Step::turn_right)}) {
    const int from = (pose.turn + turn_count - static_cast<int>(by)) % turn_count;
    for (const Cell kick : kicks_of(pose.piece, from, by, {})) {
      const Pose before{pose.piece, from, pose.x - kick.x, pose.y - kick.y};
      if (!is_reached(field, before, reach)) continue;
      const std::optional<Placement> turned = take_step(field, before, step);
      if (turned && turned->pose == pose) visit(turned->spin);
    }
  }
}

bool needs_a_turn(const Field& field, const Pose& pose, const Reach& reach) {
  const std::array before{pose.moved(0, 1), pose.moved(-1, 0), pose.moved(1, 0)};
  return pose != spawn_pose(pose.piece) &&
         std::ranges::none_of(before, [&](const Pose& each) { return is_reached(field, each, reach); });
}

}  // namespace

Spin best_spin(const Field& field, const Pose& pose, const Reach& reach) {
  Spin best = Spin::none;
  if (spin_of(field, pose, false) != Spin::none)
    for_each_turn_into(field, pose, reach, [&](Spin spin) { best = std::max(best, spin); });
  return best;
}

std::vector<Placement> placements_from_spawn(const Field& field, Piece piece) {
  // Making a rack would take longer than flooding it.
  thread_local Rack rack;
  rack.reset(field.height());
  rack.add(field);
  std::vector<Placement> placements;
  for_each_reach(rack, piece, [&](int /*index*/, const Reach& reach) {
    placements.reserve(reach.landings.size());
    for (const Landing landing : reach.landings) {
      const Pose pose = landing.pose(piece);
      const bool can_spin = spin_of(field, pose, false) != Spin::none;
      if (!can_spin || !needs_a_turn(field, pose, reach)) placements.push_back({pose});
      if (!can_spin) continue;
      for_each_turn_into(field, pose, reach, [&](Spin spin) {
        if (!std::ranges::contains(placements, Placement{pose, spin})) placements.push_back({pose, spin});
      });
    }
  });
  return placements;
}

}  // namespace ochi::tetromino
