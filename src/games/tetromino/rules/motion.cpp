#include "games/tetromino/rules/motion.hpp"

namespace ochi::tetromino {
namespace {

constexpr int fifth_kick = 4;

/// By piece, turn, quarter turns less one, and whether the I's kicks are symmetric.
constexpr auto kick_table = [] {
  std::array<std::array<std::array<std::array<Kicks, 2>, 3>, turn_count>, piece_count> table;
  for (int piece = 0; piece < piece_count; ++piece) {
    for (int from = 0; from < turn_count; ++from) {
      for (int by = 1; by < turn_count; ++by) {
        table[piece][from][by - 1] = {pose_kicks(all_pieces[piece], from, static_cast<Turn>(by), false),
                                      pose_kicks(all_pieces[piece], from, static_cast<Turn>(by), true)};
      }
    }
  }
  return table;
}();

std::optional<Placement> shift(const Field& field, const Pose& to) {
  return field.fits(to) ? std::optional(Placement{to}) : std::nullopt;
}

std::optional<Placement> turn(const Field& field, const Pose& pose, Turn by, Rotation rotation) {
  const Kicks& kicks = kicks_of(pose.piece, pose.turn, by, rotation);
  for (int index = 0; index < kicks.size(); ++index) {
    const Pose to{pose.piece, turned(pose.turn, by), pose.x + kicks[index].x, pose.y + kicks[index].y};
    if (field.fits(to)) return Placement{to, spin_of(field, to, index == fifth_kick && by != Turn::half)};
  }
  return std::nullopt;
}

}  // namespace

const Kicks& kicks_of(Piece piece, int from, Turn by, Rotation rotation) {
  return kick_table[static_cast<int>(piece)][from][static_cast<int>(by) - 1][rotation.has_symmetric_i ? 1 : 0];
}

std::optional<Placement> take_step(const Field& field, const Pose& pose, Step step, Rotation rotation) {
  switch (step) {
    case Step::left:
      return shift(field, pose.moved(-1, 0));
    case Step::right:
      return shift(field, pose.moved(1, 0));
    case Step::down:
      return shift(field, pose.moved(0, -1));
    case Step::turn_left:
      return turn(field, pose, Turn::left, rotation);
    case Step::turn_right:
      return turn(field, pose, Turn::right, rotation);
    case Step::half_turn:
      break;
  }
  return rotation.has_half_turns ? turn(field, pose, Turn::half, rotation) : std::nullopt;
}

}  // namespace ochi::tetromino
