#include "ochimono/screens/cockpit.hpp"

#include <SDL.h>

#include "ochimono/screens/page.hpp"

namespace ochi {
namespace {

std::optional<Cockpit::Command> command_of(const Signal& signal) {
  const auto is_key = [&](int scancode) { return signal.is_press_of(Device::keyboard, scancode); };
  const auto is_button = [&](int button) { return signal.is_press_of(Device::gamepad, button); };
  if (is_key(SDL_SCANCODE_ESCAPE) || is_key(SDL_SCANCODE_P) || is_button(SDL_CONTROLLER_BUTTON_START)) {
    return Cockpit::Command::pause;
  }
  return is_undo(signal) ? std::optional(Cockpit::Command::undo) : std::nullopt;
}

}  // namespace

Cockpit::Cockpit(Shell& shell, Playable& playable, Text pause_label, Hints* hints)
    : shell_(shell),
      playable_(playable),
      hints_(hints),
      stage_(playable.match(), shell.looks, shell.speaker),
      controls_(playable),
      bar_(pause_label, hints) {}

std::optional<Cockpit::Command> Cockpit::handle(const Signal& signal) {
  if (signal.is_pointer()) return handle_pointer(signal);
  if (signal.kind == Signal::Kind::up) controls_.release(signal);
  if (signal.kind != Signal::Kind::down) return std::nullopt;
  const auto target = controls_.target_of(signal, shell_.settings());
  if (!target) return command_of(signal);
  press(signal, *target);
  return std::nullopt;
}

void Cockpit::press(const Signal& signal, SeatControls::Target target) {
  if (!controls_of(playable_.match().game(target.seat))[target.action]->is_hint()) {
    controls_.press(signal, target);
    was_touched_ = true;
  } else if (hints_) {
    hints_->ask(controls_.seat_in_charge(target.seat));
  }
}

std::optional<Cockpit::Command> Cockpit::handle_pointer(const Signal& signal) {
  const Match& match = playable_.match();
  const std::pair source(signal.device, signal.code);
  if (signal.kind == Signal::Kind::down) {
    if (const auto command = bar_.command_at(signal.point)) return command;
    if (const auto target = bar_.action_at(signal.point)) {
      press(signal, *target);
      return std::nullopt;
    }
    for (const int seat : seats()) {
      const bool is_taken = std::ranges::any_of(drags_, [&](const auto& drag) { return drag.second == seat; });
      // At a shared board, the pointer belongs to whoever's turn it is.
      const bool must_wait = match.mode().shares_board && !match.seen(0, seat)->decision();
      if (!is_taken && !must_wait && stage_.is_on_board(seat, signal.point)) drags_[source] = seat;
    }
  }
  if (const auto drag = drags_.find(source); drag != drags_.end()) {
    const auto kind = signal.kind == Signal::Kind::down ? Input::Kind::pointer_down
                      : signal.kind == Signal::Kind::up ? Input::Kind::pointer_up
                                                        : Input::Kind::pointer_move;
    was_touched_ = true;
    playable_.push(drag->second, {kind, 0, stage_.locate(drag->second, signal.point)});
  }
  if (signal.kind == Signal::Kind::up) {
    controls_.release(signal);
    drags_.erase(source);
  }
  return std::nullopt;
}

void Cockpit::release_all() {
  controls_.release_all();
  drags_.clear();
}

void Cockpit::draw(float fraction) {
  stage_.set_face_to_face(is_face_to_face(shell_, controls_));
  stage_.draw(shell_.canvas, bar_.draw(shell_, playable_.match(), controls_), {fraction, shell_.settings().calm});
}

}  // namespace ochi
