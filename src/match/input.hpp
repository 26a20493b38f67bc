#pragma once

#include <cstdint>
#include <vector>

namespace ochi {

inline constexpr int ticks_per_second = 60;
inline constexpr int max_inputs_per_tick = 32;
inline constexpr int max_actions = 32;
/// Pointer coordinates lie within this distance of a board's origin.
inline constexpr int max_coordinate = 30000;

/// A place on a board, in whole units of the game's choosing.
struct BoardPoint {
  int x = 0;
  int y = 0;

  friend bool operator==(BoardPoint, BoardPoint) = default;
};

/// A whole decision, such as a placement or a card, in a code of the game's choosing.
using Move = int;

struct Input {
  /// Replays store these numbers.
  enum class Kind : std::uint8_t { press, release, pointer_down, pointer_move, pointer_up, command, undo, forfeit };

  Kind kind = Kind::press;
  /// The action of a press or release, or the Move of a command.
  int code = 0;
  BoardPoint point{};

  bool is_button() const { return kind == Kind::press || kind == Kind::release; }
  bool is_pointer() const { return kind >= Kind::pointer_down && kind <= Kind::pointer_up; }
  friend bool operator==(const Input&, const Input&) = default;
};

/// `held` has a bit for each action that is down.
inline std::uint32_t held_after(std::uint32_t held, const Input& input) {
  if (!input.is_button()) return held;
  return input.kind == Input::Kind::press ? held | 1U << input.code : held & ~(1U << input.code);
}

/// What one seat does in one tick, in order.
using Inputs = std::vector<Input>;

inline void add_tap(Inputs& inputs, int action) {
  inputs.push_back({Input::Kind::press, action});
  inputs.push_back({Input::Kind::release, action});
}

}  // namespace ochi
