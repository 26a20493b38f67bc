#include "games/sixball/play/steering.hpp"

#include <cstdlib>

namespace ochi::sixball {
namespace {

// Longer than a slow tap. With the speed below, a held key crosses the well in 36 ticks.
constexpr int slide_delay_ticks = 10;
constexpr Fixed slide_per_tick = Fixed::ratio(15, 26);

constexpr Gestures::Distances gesture_distances{points_per_ball / 2, 2 * points_per_ball};

constexpr Button button_for(Side side) { return side == Side::left ? Button::left : Button::right; }

void press(Button button, const Exchange& exchange, FallingPiece& piece, const Cells& balls) {
  if (button == Button::left || button == Button::right) {
    const bool moved = piece.tap(balls, button == Button::left ? Side::left : Side::right);
    exchange.report(moved ? Happening::slid : Happening::blocked);
  } else if (button == Button::turn_left || button == Button::turn_right) {
    const bool turned = piece.turn(balls, button == Button::turn_left ? Side::left : Side::right);
    exchange.report(turned ? Happening::turned : Happening::blocked);
  }
}

}  // namespace

// A drag sideways slides, a drag down drops, and a touch that stays put turns.
InlineVector<Button, right_wall> Steering::translate(const Input& input) {
  InlineVector<Button, right_wall> buttons;
  if (input.kind == Input::Kind::press) {
    const auto button = static_cast<Button>(input.code);
    if (button == Button::left || button == Button::right) {
      side_ = button == Button::left ? Side::left : Side::right;
      held_ticks_ = 0;
    }
    buttons.push_back(button);
  }
  const auto [gesture, columns] = gestures_.read(input, gesture_distances);
  if (gesture == Gestures::Gesture::Kind::tap) buttons.push_back(Button::turn_right);
  if (gesture == Gestures::Gesture::Kind::down) buttons.push_back(Button::hard_drop);
  for (int step = std::abs(columns); step > 0 && !buttons.full(); --step) {
    buttons.push_back(columns < 0 ? Button::left : Button::right);
  }
  return buttons;
}

bool Steering::apply(const Exchange& exchange, FallingPiece* piece, const Cells& balls) {
  const Controls& controls = exchange.controls[0];
  bool dropped = false;
  for (const Input& input : controls.inputs) {
    for (const Button button : translate(input)) {
      if (!piece || dropped) continue;
      dropped = button == Button::hard_drop;
      press(button, exchange, *piece, balls);
    }
  }

  const auto is_held = [&](Side side) { return controls.is_held(button_for(side)); };
  if (!is_held(side_) && is_held(opposite(side_))) side_ = opposite(side_);
  held_ticks_ = is_held(side_) ? std::min(held_ticks_ + 1, slide_delay_ticks + 1) : 0;
  if (piece && !dropped && held_ticks_ > slide_delay_ticks) {
    const int column = piece->placement().x;
    piece->slide(balls, side_, slide_per_tick);
    if (piece->placement().x / 2 != column / 2) exchange.report(Happening::slid);
  }
  return dropped;
}

}  // namespace ochi::sixball
