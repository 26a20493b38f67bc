#include "coach/scout.hpp"

#include <utility>

#include "match/coaching.hpp"

namespace ochi {

Scout::Scout(const Match& match, const std::vector<int>& seats)
    : match_(match), round_(match.progress().round), undo_count_(match.progress().undo_count) {
  std::vector<Decision> none;
  for (const int seat : seats) {
    if (match.game(seat).coaching) follow(watches_.emplace_back(Watch{seat}), true, none);
  }
}

void Scout::follow(std::vector<Decision>& found) {
  const Match::Progress& now = match_.progress();
  const bool has_jumped = now.round != round_ || now.undo_count != undo_count_;
  round_ = now.round;
  undo_count_ = now.undo_count;
  for (Watch& watch : watches_) follow(watch, has_jumped, found);
}

void Scout::follow(Watch& watch, bool has_jumped, std::vector<Decision>& found) const {
  const int seat = watch.seat;
  const Coaching& coaching = *match_.game(seat).coaching;
  const std::shared_ptr<const Seen> before = std::exchange(watch.last, match_.own_board(seat));
  if (has_jumped) watch.open.reset();
  if (watch.open) {
    std::vector<Event> events = match_.events_for(seat);
    std::erase_if(events, [&](const Event& event) { return match_.board_of(event.seat) != match_.board_of(seat); });
    if (const std::optional<Move> move = coaching.recognise({*watch.open->sight.own, *before, *watch.last, events})) {
      watch.open->played = *move;
      found.push_back(std::move(*watch.open));
      watch.open.reset();
    }
  }
  if (!match_.in_play(seat)) {
    watch.open.reset();
  } else if (coaching.asks_anew(watch.open ? watch.open->sight.own.get() : nullptr, *watch.last)) {
    watch.open = Decision{match_.tick(), match_.sight(seat)};
  }
}

}  // namespace ochi
