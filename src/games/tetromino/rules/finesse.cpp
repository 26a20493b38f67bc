#include "games/tetromino/rules/finesse.hpp"

#include <utility>
#include <vector>

namespace ochi::tetromino {

int fewest_presses(const Pose& pose, Rotation rotation) {
  const Field open;
  std::vector<std::pair<Pose, int>> queue{{spawn_pose(pose.piece), 0}};
  std::array<std::array<bool, field_width>, turn_count> seen{};
  for (std::size_t index = 0;; ++index) {
    const auto [from, presses] = queue[index];
    if (from.x == pose.x && from.shape().twin == pose.shape().twin) return presses;
    const auto add = [&, count = presses + 1](const Pose& to) {
      if (!std::exchange(seen[to.turn][to.x], true)) queue.emplace_back(to, count);
    };
    for (const Step step : {Step::left, Step::right, Step::turn_left, Step::turn_right, Step::half_turn}) {
      if (const auto to = take_step(open, from, step, rotation)) add(to->pose);
    }
    add(from.moved(-from.x, 0));
    add(from.moved(field_width - from.shape().width - from.x, 0));
  }
}

}  // namespace ochi::tetromino
