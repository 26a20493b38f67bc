#include "match/input_queue.hpp"

#include <algorithm>
#include <cstdlib>

namespace ochi {
namespace {

bool is_far_from(const Input& input, BoardPoint point) {
  // About half a piece, in every game.
  constexpr int stride = 50;
  return input.is_pointer() && std::abs(point.x - input.point.x) + std::abs(point.y - input.point.y) >= stride;
}

}  // namespace

void InputQueue::push(const Input& input) {
  // A fast mouse reports a thousand times a second. One place a tick keeps replays small and input prompt; but a
  // drag that gets far in one tick keeps the places on its way, or it would cut its corners.
  if (input.kind == Input::Kind::pointer_move && !waiting_.empty() && waiting_.back().kind == input.kind) {
    const Input before = waiting_.size() > 1 ? waiting_[waiting_.size() - 2] : last_taken_;
    if (!is_far_from(before, waiting_.back().point)) waiting_.pop_back();
  }
  waiting_.push_back(input);
}

Inputs InputQueue::take() {
  const auto end = waiting_.begin() + std::min<std::ptrdiff_t>(std::ssize(waiting_), max_inputs_per_tick);
  Inputs taken(waiting_.begin(), end);
  waiting_.erase(waiting_.begin(), end);
  if (!taken.empty()) last_taken_ = taken.back();
  return taken;
}

}  // namespace ochi
