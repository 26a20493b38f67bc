#include "match/gestures.hpp"

#include <cstdlib>
#include <utility>

namespace ochi {

Gestures::Gesture Gestures::read(const Input& input, Distances distances) {
  if (input.kind == Input::Kind::pointer_down) {
    state_ = State::touching;
    anchor_ = input.point;
  }
  if (input.kind == Input::Kind::pointer_up && std::exchange(state_, State::none) == State::touching) {
    return {Gesture::Kind::tap};
  }
  if (input.kind != Input::Kind::pointer_move || state_ == State::none) return {};

  const int across = input.point.x - anchor_.x;
  const int down = anchor_.y - input.point.y;
  if (std::abs(across) >= distances.column || std::abs(down) >= distances.column) state_ = State::dragging;
  const int needed = down > 0 ? distances.down : distances.up;
  if (needed > 0 && std::abs(down) > std::abs(across) && std::abs(down) >= needed) {
    state_ = State::none;
    return {down > 0 ? Gesture::Kind::down : Gesture::Kind::up};
  }
  const int columns = across / distances.column;
  if (columns == 0 || std::abs(across) < down / 2) return {};
  anchor_ = {anchor_.x + columns * distances.column, input.point.y};
  return {Gesture::Kind::slide, columns};
}

}  // namespace ochi
