#include "players/live_match.hpp"

#include "core/error.hpp"

namespace ochi {
namespace {

Setup without_commands(Setup setup, Catalogue catalogue) {
  for (SeatSetup& seat : setup.seats) seat.player = std::string(label_of(find_game(catalogue, seat.game), seat.player));
  return setup;
}

}  // namespace

LiveMatch::LiveMatch(const Setup& setup, Catalogue catalogue, BotTerms terms)
    : recording_(without_commands(setup, catalogue), catalogue), queues_(setup.seats.size()) {
  for (int seat = 0; seat < match().seat_count(); ++seat) {
    // Rounds use the streams from zero up.
    const std::uint64_t seed = Random(setup.seed, ~std::uint64_t{0} - seat).next();
    auto& driver = drivers_.emplace_back(make_driver(match().game(seat), setup.seats[seat].player, seed, terms));
    if (driver) driver->limit_speed(terms.ticks_per_move);
  }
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
