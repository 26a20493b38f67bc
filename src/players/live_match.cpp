#include "players/live_match.hpp"

#include <cstdlib>

#include "core/error.hpp"

namespace ochi {
namespace {

Setup without_commands(Setup setup, Catalogue catalogue) {
  for (SeatSetup& seat : setup.seats) seat.player = std::string(label_of(find_game(catalogue, seat.game), seat.player));
  return setup;
}

bool is_far_from(const Input& input, BoardPoint point) {
  // About half a piece, in every game.
  constexpr int stride = 50;
  return input.is_pointer() && std::abs(point.x - input.point.x) + std::abs(point.y - input.point.y) >= stride;
}

}  // namespace

LiveMatch::LiveMatch(const Setup& setup, Catalogue catalogue, BotTerms terms)
    : match_(without_commands(setup, catalogue), catalogue),
      queued_(setup.seats.size()),
      inputs_(setup.seats.size()),
      replay_{match_.setup(), std::vector<std::vector<TimedInput>>(setup.seats.size())} {
  for (int seat = 0; seat < match_.seat_count(); ++seat) {
    // Rounds use the streams from zero up.
    const std::uint64_t seed = Random(setup.seed, ~std::uint64_t{0} - seat).next();
    drivers_.push_back(make_driver(match_.game(seat), setup.seats[seat].player, seed, terms));
  }
}

void LiveMatch::push(int seat, const Input& input) {
  Inputs& queue = queued_[seat];
  // A fast mouse reports a thousand times a second. One place a tick keeps replays small and input prompt; but a
  // drag that gets far in one tick keeps the places on its way, or it would cut its corners.
  if (input.kind == Input::Kind::pointer_move && !queue.empty() && queue.back().kind == input.kind) {
    const std::vector<TimedInput>& played = replay_.inputs[seat];
    const Input before = queue.size() > 1 ? queue[queue.size() - 2] : played.empty() ? Input() : played.back().input;
    if (!is_far_from(before, queue.back().point)) queue.pop_back();
  }
  queue.push_back(input);
}

void LiveMatch::gather(int seat) {
  Inputs& queue = queued_[seat];
  if (auto& driver = drivers_[seat]) {
    try {
      driver->act(match_, seat, queue);
    } catch (const Error& error) {
      queue.push_back({Input::Kind::forfeit});
      forfeits_.push_back({seat, error.what()});
    }
  }
  // What does not fit waits for the next tick, so that no release is lost.
  const auto end = queue.begin() + std::min<std::ptrdiff_t>(std::ssize(queue), max_inputs_per_tick);
  inputs_[seat].assign(queue.begin(), end);
  queue.erase(queue.begin(), end);
  for (const Input& input : inputs_[seat]) replay_.inputs[seat].push_back({match_.tick() + 1, input});
}

void LiveMatch::advance() {
  if (match_.finished()) return;
  for (int seat = 0; seat < match_.seat_count(); ++seat) gather(seat);
  match_.advance(inputs_);
  if (match_.tick() % ticks_per_checkpoint == 0) replay_.checkpoints.push_back(match_.hash());
}

Replay LiveMatch::replay() const {
  Replay result = replay_;
  result.ticks = match_.tick();
  result.final_hash = match_.hash();
  return result;
}

}  // namespace ochi
