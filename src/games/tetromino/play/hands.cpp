#include "games/tetromino/play/hands.hpp"

#include <cstdlib>
#include <utility>

namespace ochi::tetromino {
namespace {

constexpr Gestures::Distances gesture_distances{points_per_cell, 3 * points_per_cell, 3 * points_per_cell};

bool is_sideways(Button button) { return button == Button::left || button == Button::right; }
bool is_turn(Button button) {
  return button == Button::turn_left || button == Button::turn_right || button == Button::half_turn;
}
bool has_piece(const Play& play) { return play.scene().phase == Phase::falling; }
const Handling& handling_of(const Play& play) { return play.scene().terms.handling; }

Fixed soft_drop_speed(const Play& play) {
  const int factor = handling_of(play).soft_drop_factor;
  return factor == 0 ? Fixed(field_rows) : fall_per_tick(std::max(play.scene().level, 1)) * factor;
}

/// Whether an action was down before the tick's inputs.
bool was_held(const Controls& controls, Button button) {
  const auto is_about = [&](const Input& input) { return input.is_button() && input.code == static_cast<int>(button); };
  return controls.is_held(button) && std::ranges::none_of(controls.inputs, is_about);
}

}  // namespace

void Hands::tick(Play& play, const Exchange& exchange) {
  if (play.scene().is_over()) return;
  const Controls& controls = exchange.controls[0];
  start_tick(play, exchange);
  if (play.scene().ticks == 1 && handling_of(play).buffers) {
    // The first piece comes after the countdown, of which a board sees only what is still held.
    for (const Button button : {Button::hold, Button::turn_left, Button::turn_right, Button::half_turn}) {
      if (was_held(controls, button)) press(button, play, exchange);
    }
  }
  for (const Input& input : controls.inputs) read(input, play, exchange);
  end_tick(controls, play, exchange);
}

void Hands::tap(std::optional<Button> button, Play& play, const Exchange& exchange) {
  if (play.scene().is_over()) return;
  start_tick(play, exchange);
  if (button) {
    read({Input::Kind::press, static_cast<int>(*button)}, play, exchange);
    read({Input::Kind::release, static_cast<int>(*button)}, play, exchange);
  }
  end_tick({}, play, exchange);
}

void Hands::start_tick(Play& play, const Exchange& exchange) {
  play.start_tick(exchange);
  shift_.start_tick();
}

void Hands::end_tick(const Controls& controls, Play& play, const Exchange& exchange) {
  shift_.catch_up(controls);
  is_soft_dropping_ = controls.is_held(Button::soft_drop);
  shift_if_due(play, exchange);
  play.end_tick(exchange, is_soft_dropping_ ? std::optional(soft_drop_speed(play)) : std::nullopt);
  cut_delay_at_spawn(play);
}

void Hands::read(const Input& input, Play& play, const Exchange& exchange) {
  if (input.is_button()) {
    const auto button = static_cast<Button>(input.code);
    const bool is_press = input.kind == Input::Kind::press;
    const Handling& handling = handling_of(play);
    if (is_press) act_instantly(button, play, exchange);
    if (button == Button::soft_drop) is_soft_dropping_ = is_press;
    shift_.read(input, handling.shift_delay, handling.shift_interval);
    if (is_press) press(button, play, exchange);
    return;
  }
  using Kind = Gestures::Gesture::Kind;
  const auto [gesture, columns] = gestures_.read(input, gesture_distances);
  if (gesture != Kind::none) play.excuse_finesse();
  if (gesture == Kind::tap) press(Button::turn_right, play, exchange);
  if (gesture == Kind::down) press(Button::hard_drop, play, exchange);
  if (gesture == Kind::up) press(Button::hold, play, exchange);
  for (int step = std::min(std::abs(columns), field_width); step > 0; --step) {
    press(columns < 0 ? Button::left : Button::right, play, exchange);
  }
}

void Hands::press(Button button, Play& play, const Exchange& exchange) {
  const Handling& handling = handling_of(play);
  if (button == Button::half_turn && !play.scene().terms.rotation.has_half_turns) return;
  if (!has_piece(play)) {
    if (handling.buffers) play.buffer(button);
  } else if (is_sideways(button) || is_turn(button)) {
    play.count_press();
    if (!play.take(step_of(button), exchange)) {
      exchange.report(Happening::blocked);
    } else if (is_turn(button)) {
      shift_.hold_off(handling.delay_cut);
    }
  } else if (button == Button::soft_drop) {
    play.soft_drop(handling.soft_drop_factor == 0 ? field_rows : 1);
  } else if (button == Button::hold) {
    play.hold(exchange);
  } else if (button == Button::hard_drop && !(handling.guards_drop && play.has_just_slipped())) {
    play.hard_drop(exchange);
  }
  cut_delay_at_spawn(play);
}

void Hands::cut_delay_at_spawn(const Play& play) {
  if (std::exchange(spawns_seen_, play.spawns()) != play.spawns()) shift_.hold_off(handling_of(play).delay_cut);
}

void Hands::act_instantly(Button next, Play& play, const Exchange& exchange) {
  if (handling_of(play).shift_interval == 0 && !is_sideways(next)) shift_if_due(play, exchange);
  if (has_piece(play) && is_soft_dropping_ && handling_of(play).soft_drop_factor == 0) play.soft_drop(field_rows);
}

void Hands::shift_if_due(Play& play, const Exchange& exchange) {
  shift_.repeat(handling_of(play).shift_interval,
                [&](int side) { return has_piece(play) && play.take(static_cast<Step>(side), exchange); });
}

}  // namespace ochi::tetromino
