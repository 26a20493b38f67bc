#pragma once

#include "games/tetromino/play/scene.hpp"
#include "match/board.hpp"

namespace ochi::tetromino {

/// The two sideways keys. The newest wins, and each keeps its own charge, between pieces too.
class AutoShift {
 public:
  void start_tick() {
    for (Key& key : keys_) key.wait = std::max(key.wait - 1, 0);
  }
  void press(Step side, int delay) {
    newest_ = side;
    key(side) = {true, delay};
  }
  void release(Step side) { key(side).is_down = false; }
  /// A key whose press was not seen, as in the countdown, is fully charged.
  void catch_up(const Controls& controls) {
    for (const Step side : {Step::left, Step::right}) {
      if (controls.is_held(button_of(side)) != key(side).is_down) key(side) = {!key(side).is_down, 0};
    }
  }

  /// The side to shift to now, if any.
  std::optional<Step> due() const {
    const Step side = keys_[static_cast<int>(newest_)].is_down ? newest_
                      : newest_ == Step::left                  ? Step::right
                                                               : Step::left;
    const Key& active = keys_[static_cast<int>(side)];
    return active.is_down && active.wait == 0 ? std::optional(side) : std::nullopt;
  }
  void hold_off(int ticks) {
    for (Key& key : keys_) key.wait = std::max(key.wait, ticks);
  }

  void hash_into(Hasher& hasher) const {
    hasher.add(newest_, keys_[0].is_down, keys_[0].wait, keys_[1].is_down, keys_[1].wait);
  }

 private:
  struct Key {
    bool is_down = false;
    int wait = 0;
  };

  Key& key(Step side) { return keys_[static_cast<int>(side)]; }

  std::array<Key, 2> keys_{};
  Step newest_ = Step::left;
};

}  // namespace ochi::tetromino
