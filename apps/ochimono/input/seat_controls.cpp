#include "ochimono/input/seat_controls.hpp"

#include <algorithm>

#include "stage/names.hpp"

namespace ochi {

SeatControls::SeatControls(Playable& playable) : playable_(playable), seats_(human_seats(playable.match().setup())) {}

bool SeatControls::are_passed_round() const {
  return seats_.size() > 1 && playable_.match().mode().shares_board && playable_.match().seat_count() > 2;
}

int SeatControls::seat_in_charge(int seat) const {
  return are_passed_round() ? person_in_turn(playable_.match()).value_or(seat) : seat;
}

Profile SeatControls::keyboard_profile(int seat) const {
  return seats_.size() == 1 || are_passed_round() ? Profile::solo
         : seat == seats_[0]                      ? Profile::left_half
                                                  : Profile::right_half;
}

// From the last person backward, so that with one gamepad the first person keeps the keyboard.
int SeatControls::seat_of_pad(int slot) const { return seats_[seats_.size() - 1 - slot % seats_.size()]; }

std::optional<SeatControls::Target> SeatControls::target_of(const Signal& signal, Settings& settings) const {
  const bool is_pad = signal.device == Device::gamepad;
  for (const int seat : seats_) {
    if (is_pad && seat != seat_of_pad(signal.pad)) continue;
    const Game& game = playable_.match().game(seat);
    const std::vector<const Action*> actions = controls_of(game);
    for (int action = 0; action < std::ssize(actions); ++action) {
      const auto codes =
          bound_codes(settings.of(game.id), is_pad ? Profile::gamepad : keyboard_profile(seat), *actions[action]);
      if (!std::ranges::contains(codes, signal.code)) continue;
      return Target{seat_in_charge(seat), action};
    }
  }
  return std::nullopt;
}

bool SeatControls::is_down(Target target) const {
  return std::ranges::any_of(held_, [&](const auto& entry) { return entry.second == target; });
}

void SeatControls::press(const Signal& source, Target target) {
  if (!is_down(target)) playable_.push(target.seat, {Input::Kind::press, target.action});
  held_[{source.device, source.pad, source.code}] = target;
}

void SeatControls::release(const Signal& source) {
  const auto entry = held_.extract({source.device, source.pad, source.code});
  if (entry && !is_down(entry.mapped()))
    playable_.push(entry.mapped().seat, {Input::Kind::release, entry.mapped().action});
}

void SeatControls::release_all() {
  while (!held_.empty()) {
    const auto [device, pad, code] = held_.begin()->first;
    release({Signal::Kind::up, device, code, pad});
  }
}

}  // namespace ochi
