#pragma once

#include "match/board.hpp"

namespace ochi {

/// The actions 0 to 3 of a game with a cursor, or with someone who walks.
enum class Direction : std::uint8_t { left, right, up, down };
inline constexpr int direction_count = 4;

/// A step of one, with y downward.
constexpr BoardPoint offset_of(Direction direction) {
  return std::array<BoardPoint, direction_count>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}[static_cast<int>(direction)];
}

/// The repeat of the four direction keys. Only the newest repeats.
class CursorKeys {
 public:
  struct Timing {
    int delay = 14;
    int interval = 5;
  };

  /// The direction that an input presses, if any.
  std::optional<Direction> read(const Input& input) {
    if (input.kind != Input::Kind::press || input.code >= direction_count) return std::nullopt;
    newest_ = static_cast<Direction>(input.code);
    ticks_held_ = 0;
    return newest_;
  }

  /// Once a tick, after its inputs.
  std::optional<Direction> repeat(const Controls& controls, Timing timing) {
    if (!controls.is_held(newest_)) ticks_held_ = stopped;
    if (ticks_held_ == stopped) return std::nullopt;
    ++ticks_held_;
    if (ticks_held_ <= timing.delay) return std::nullopt;
    ticks_held_ -= timing.interval;
    return newest_;
  }

  /// A key that is still down must be pressed again.
  void stop() { ticks_held_ = stopped; }

  void hash_into(Hasher& hasher) const { hasher.add(newest_, ticks_held_); }

 private:
  static constexpr int stopped = 1 << 20;

  Direction newest_ = Direction::left;
  int ticks_held_ = stopped;
};

}  // namespace ochi
