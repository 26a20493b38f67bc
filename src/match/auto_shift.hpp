#pragma once

#include "match/board.hpp"

namespace ochi {

/// The repeat of the two sideways keys, which must be actions 0 and 1. The newest wins, and each keeps its own charge,
/// between pieces too.
class AutoShift {
 public:
  void start_tick() {
    for (Key& key : keys_) key.wait = std::max(key.wait - 1, 0);
  }

  /// A press starts to repeat after `delay` ticks, and then does so every `interval`. An interval of zero is instant.
  void read(const Input& input, int delay, int interval) {
    if (!input.is_button() || input.code >= sides) return;
    const bool is_press = input.kind == Input::Kind::press;
    keys_[input.code] = {is_press, delay > 0 ? delay : interval};
    if (is_press) newest_ = input.code;
  }

  /// After the tick's inputs. A key whose press was not seen, as in the countdown, is fully charged.
  void catch_up(const Controls& controls) {
    for (int side = 0; side < sides; ++side) {
      if (controls.is_held(side) != keys_[side].is_down) keys_[side] = {controls.is_held(side), 0};
    }
  }

  /// Calls `shift(action)` for each step that is due, until it returns false. A blocked key stays due, so a piece takes
  /// a gap in the very tick that it comes level with it.
  template <class Shift>
  void repeat(int interval, Shift shift) {
    if (!keys_[0].is_down && !keys_[1].is_down) return;
    const int side = keys_[newest_].is_down ? newest_ : 1 - newest_;
    while (keys_[side].is_down && keys_[side].wait == 0 && shift(side)) hold_off(interval);
  }

  void hold_off(int ticks) {
    for (Key& key : keys_) key.wait = std::max(key.wait, ticks);
  }

  void hash_into(Hasher& hasher) const { hasher.add(newest_, keys_); }

 private:
  static constexpr int sides = 2;

  struct Key {
    bool is_down = false;
    int wait = 0;

    void hash_into(Hasher& hasher) const { hasher.add(is_down, wait); }
  };

  std::array<Key, sides> keys_{};
  int newest_ = 0;
};

}  // namespace ochi
