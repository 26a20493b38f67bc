#pragma once

#include "core/hash.hpp"
#include "match/input.hpp"

namespace ochi {

/// Reads a pointer as it steers a falling piece. Board coordinates go rightward and upward.
class Gestures {
 public:
  /// How far the pointer must go.
  struct Distances {
    int column;
    int down;
    /// Zero where a drag upward means nothing.
    int up = 0;
  };
  struct Gesture {
    enum class Kind : std::uint8_t { none, tap, slide, down, up };

    Kind kind = Kind::none;
    /// Of a slide, rightward.
    int columns = 0;
  };

  Gesture read(const Input& input, Distances distances);

  void hash_into(Hasher& hasher) const { hasher.add(state_, anchor_.x, anchor_.y); }

 private:
  enum class State : std::uint8_t { none, touching, dragging };

  State state_ = State::none;
  BoardPoint anchor_;
};

}  // namespace ochi
