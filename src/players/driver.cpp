#include "players/driver.hpp"

#include <chrono>

namespace ochi {

void Driver::act(const Match& match, int seat, Inputs& inputs) {
  const auto seen = match.in_play(seat) ? match.seen(match.board_of(seat), seat) : nullptr;
  const std::optional<int> decision = seen ? seen->decision() : std::nullopt;
  const bool is_new = decision != decision_;
  decision_ = decision;
  if (!decision) return;

  if (is_new || !move_) {
    const auto start = std::chrono::steady_clock::now();
    if (is_new) {
      brain_->begin(match.sight(seat));
      ticks_to_wait_ = pace_.reaction_ticks;
      ++decisions_;
    }
    move_ = brain_->think();
    seconds_thinking_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  if (ticks_to_wait_ > 0) {
    --ticks_to_wait_;
  } else if (move_) {
    seen->steer(*move_, inputs);
    ticks_to_wait_ = pace_.ticks_per_press - 1;
  }
}

}  // namespace ochi
