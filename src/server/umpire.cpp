#include "server/umpire.hpp"

namespace ochi::server {
namespace {

/// For the start to reach everyone before the first tick.
constexpr double lead_seconds = 0.4;

}  // namespace

Umpire::Umpire(const Setup& setup, Catalogue catalogue, double now)
    : live_(setup, catalogue), seats_(setup.seats.size()), start_(now + lead_seconds) {
  for (Seat& seat : seats_) seat.heard_at = now;
}

void Umpire::dismiss(int seat) {
  if (seats_[seat].is_gone) return;
  seats_[seat].gone_after = static_cast<int>(std::ranges::count_if(seats_, &Seat::is_gone));
  seats_[seat].is_gone = true;
}

std::vector<int> Umpire::stand_ins() const {
  std::vector<int> seats;
  for (int seat = 0; seat < match().seat_count(); ++seat) {
    if (is_person(seat) && live_.driver(seat)) seats.push_back(seat);
  }
  return seats;
}

void Umpire::check_clocks(double now) {
  for (int seat = 0; seat < match().seat_count(); ++seat) {
    if (!is_person(seat)) continue;
    const bool is_silent = now - seats_[seat].heard_at > net::rejoin_seconds;
    if (is_silent || seats_[seat].turn_clock.ticks_left(match(), seat).value_or(0) < 0) dismiss(seat);
  }
}

net::Result Umpire::result() const {
  // Between two, whoever does not win loses, whatever their score.
  const auto merit = [&](int seat) {
    const int achieved = match().seat_count() > 2 ? match().total(seat).score : match().winner() == seat ? 1 : 0;
    // Whoever went first is last.
    return seats_[seat].has_forfeited ? seats_[seat].gone_after - max_seats : achieved;
  };
  net::Result result;
  for (int seat = 0; seat < match().seat_count(); ++seat) {
    net::Placing placing{1, match().total(seat).score, seats_[seat].has_forfeited};
    for (int other = 0; other < match().seat_count(); ++other) placing.place += merit(other) > merit(seat) ? 1 : 0;
    result.placings.push_back(placing);
  }
  return result;
}

}  // namespace ochi::server
