#include "coach/hint.hpp"

#include <utility>

#include "match/coaching.hpp"

namespace ochi {

bool Hint::ask() {
  if (is_asked_) return true;
  is_answered_ = false;
  is_asked_ = match_.game(seat_).coaching->hints_left(*match_.own_board(seat_)) != 0;
  return is_asked_;
}

Hint::Answer Hint::work() {
  if (!is_asked_) return Answer::none;
  const auto seen = match_.own_board(seat_);
  std::optional<Occasion> now;
  if (const std::optional<int> decision = seen->decision(); decision && match_.in_play(seat_)) {
    now = Occasion{match_.progress().round, match_.progress().undo_count, *decision};
  }
  if (occasion_ && occasion_ != now) {
    occasion_.reset();
    move_.reset();
    // One that had no answer in time goes on to the next decision.
    is_asked_ = !is_answered_;
  }
  if (!now || !is_asked_) return Answer::none;

  // A piece may fall past its way in, and the advice then starts from where it is.
  Inputs unused;
  if (!occasion_ || (move_ && !seen->steer(*move_, unused))) {
    if (!adviser_) adviser_ = match_.game(seat_).coaching->make_adviser();
    adviser_->begin(match_.sight(seat_));
    occasion_ = now;
    move_.reset();
  }
  if (!move_) move_ = adviser_->think();
  if (!move_ || std::exchange(is_answered_, true)) return Answer::none;
  if (!is_hopeless(adviser_->worth())) return Answer::move;
  is_asked_ = false;
  occasion_.reset();
  move_.reset();
  return Answer::all_moves_lose;
}

}  // namespace ochi
