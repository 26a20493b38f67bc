#include "players/driver.hpp"

#include <chrono>
#include <utility>

namespace ochi {

void Driver::act(const Match& match, int seat, Inputs& inputs) {
  if (std::exchange(is_in_play_, match.in_play(seat)) && !is_in_play_) brain_->rest();
  const auto seen = match.board_to_decide(seat);
  const std::optional<int> decision = seen ? seen->decision() : std::nullopt;
  if (std::exchange(decision_, decision) != decision && decision) {
    think_again();
    ticks_to_wait_ = pace_.reaction_ticks;
    ++decisions_;
    if (std::exchange(has_acted_, false)) ++moves_made_;
  }
  const bool is_early = is_in_play_ && ticks_in_play_++ < std::int64_t{moves_made_} * ticks_per_move_;
  if (!decision || is_early) return;

  if (!move_ && (match.tick() + seat) % seats_in_turn_ == 0) {
    const auto start = std::chrono::steady_clock::now();
    if (!std::exchange(is_thinking_, true)) brain_->begin(match.sight(seat));
    move_ = brain_->think();
    seconds_thinking_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  if (ticks_to_wait_ > 0) {
    --ticks_to_wait_;
  } else if (move_ && is_press(*move_)) {
    if (const std::optional<int> action = action_pressed(*move_)) add_tap(inputs, *action);
    has_acted_ = true;
    think_again();
  } else if (move_ && seen->steer(*move_, inputs)) {
    has_acted_ = true;
    ticks_to_wait_ = pace_.ticks_per_press - 1;
  } else if (move_) {
    // The piece has fallen past its way in, so the brain chooses again from where it is.
    think_again();
  }
}

void Driver::think_again() {
  move_.reset();
  is_thinking_ = false;
}

}  // namespace ochi
