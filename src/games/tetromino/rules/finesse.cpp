#include "games/tetromino/rules/finesse.hpp"

#include <utility>
#include <vector>

namespace ochi::tetromino {
namespace {

/// By canonical turn and column.
using PressCounts = std::array<std::array<std::uint8_t, field_width>, turn_count>;

PressCounts count_presses(Piece piece, Rotation rotation) {
  const Field open;
  PressCounts fewest{};
  std::vector<std::pair<Pose, int>> queue{{spawn_pose(piece), 0}};
  std::array<std::array<bool, field_width>, turn_count> seen{};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const auto [from, presses] = queue[index];
    const auto add = [&, count = presses + 1](const Pose& to) {
      if (!std::exchange(seen[to.turn][to.x], true)) queue.emplace_back(to, count);
    };
    for (const Step step : {Step::left, Step::right, Step::turn_left, Step::turn_right, Step::half_turn}) {
      if (const auto to = take_step(open, from, step, rotation)) add(to->pose);
    }
    add(from.moved(-from.x, 0));
    add(from.moved(field_width - from.shape().width - from.x, 0));
  }
  // The nearest are written last.
  std::ranges::reverse(queue);
  for (const auto& [pose, presses] : queue) fewest[pose.shape().twin][pose.x] = static_cast<std::uint8_t>(presses);
  return fewest;
}

}  // namespace

int fewest_presses(const Pose& pose, Rotation rotation) {
  static const auto table = [] {
    std::array<std::array<PressCounts, piece_count>, 4> all{};
    for (int kind = 0; kind < 4; ++kind) {
      for (int piece = 0; piece < piece_count; ++piece)
        all[kind][piece] = count_presses(all_pieces[piece], {kind / 2 != 0, kind % 2 != 0});
    }
    return all;
  }();
  const int kind = (rotation.has_half_turns ? 2 : 0) + (rotation.has_symmetric_i ? 1 : 0);
  return table[kind][static_cast<int>(pose.piece)][pose.shape().twin][pose.x];
}

}  // namespace ochi::tetromino
