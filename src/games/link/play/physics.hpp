#pragma once

#include <memory>

#include "games/link/rules/heap.hpp"

namespace ochi::link {

/// Moves the toys, with Box2D. All floats of the game are in here.
///
/// A b2World cannot be copied, and its results depend on its history. So every run builds it anew from a keyframe of
/// plain values, after each change and every few steps. A snapshot is that keyframe and the number of steps since.
class Physics {
 public:
  struct Body {
    /// Zero where there is none.
    int radius = 0;
    /// x and y, their speeds, and the spin.
    std::array<float, 5> state{};
    int angle = 0;
    int still_steps = 0;
    bool is_inside = false;
  };

  /// The impulses that hold a heap up. A world that started without them would sag, and tremble at each keyframe.
  struct Contact {
    int pair = 0;
    std::array<float, 2> impulses{};
  };

  struct Snapshot {
    std::array<Body, slot_count> bodies{};
    /// In order of `pair`.
    InlineVector<Contact, 4 * slot_count> contacts;
    int steps = 0;
  };

  Physics();
  ~Physics();

  /// Makes the slot hold this toy, or nothing, moving as it last did.
  void place(int slot, const Toy& toy);
  /// In distance a tick.
  void throw_toy(int slot, Point velocity);
  /// One tick. Writes each toy's place, angle and motion.
  void step(Heap& heap);
  /// A heap at rest is not simulated, so it cannot tremble.
  bool is_resting() const;

  const Snapshot& save() const { return key_; }
  void load(const Snapshot& snapshot);
  void hash_into(Hasher& hasher) const;

 private:
  class World;

  void take_keyframe();

  Snapshot key_;
  /// The keyframe, `steps` later. Null when that is zero.
  std::unique_ptr<World> world_;
};

}  // namespace ochi::link
