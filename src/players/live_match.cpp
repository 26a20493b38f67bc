#include "players/live_match.hpp"

#include "core/error.hpp"

namespace ochi {

LiveMatch::LiveMatch(const Setup& setup, Catalogue catalogue, BotTerms terms)
    : recording_(without_commands(setup, catalogue), catalogue), queues_(setup.seats.size()) {
  for (int seat = 0; seat < match().seat_count(); ++seat)
    drivers_.push_back(seat_driver(setup, seat, match().game(seat), terms));
}

void LiveMatch::resume(const Replay& past, const Match::Snapshot& state) {
  recording_.resume(past, state);
  for (int seat = 0; seat < match().seat_count(); ++seat) {
    for (int action = 0; action < max_actions; ++action) {
      if ((state.progress.seats[seat].held >> action & 1) != 0) push(seat, {Input::Kind::release, action});
    }
  }
}

void LiveMatch::gather(int seat) {
  if (auto& driver = drivers_[seat]) {
    scratch_.clear();
    try {
      driver->act(match(), seat, scratch_);
    } catch (const Error& error) {
      scratch_.push_back({Input::Kind::forfeit});
      forfeits_.push_back({seat, error.what()});
    }
    for (const Input& input : scratch_) push(seat, input);
  }
  for (const Input& input : queues_[seat].take()) recording_.add_input(seat, {match().tick() + 1, input});
}

void LiveMatch::advance() {
  if (match().finished()) return;
  for (int seat = 0; seat < match().seat_count(); ++seat) gather(seat);
  recording_.advance();
}

}  // namespace ochi
