#include <cstdlib>

#include "games/chain/play/play.hpp"
#include "games/chain/play/tuning.hpp"

// Keys and drags, while a pair is in play.
namespace ochi::chain {
namespace {

constexpr Gestures::Distances gesture_distances{3 * points_per_cell / 4, 2 * points_per_cell};

}  // namespace

void Play::read(const Input& input, const Exchange& exchange) {
  shift_.read(input, scene_.terms.shift_delay, scene_.terms.shift_interval);
  if (input.kind == Input::Kind::press) press(static_cast<Button>(input.code), exchange);

  using Kind = Gestures::Gesture::Kind;
  const auto [gesture, columns] = gestures_.read(input, gesture_distances);
  if (gesture == Kind::tap) press(Button::turn_right, exchange);
  if (gesture == Kind::down) {
    soft_ticks_ = most_soft_ticks;
    press(Button::hard_drop, exchange);
  }
  for (int step = std::min(std::abs(columns), field_width); step > 0; --step)
    press(columns < 0 ? Button::left : Button::right, exchange);
}

void Play::press(Button button, const Exchange& exchange) {
  if (scene_.phase != Phase::steering) return;
  const Heights heights = scene_.field.heights();
  if (button == Button::soft_drop) {
    soft_ticks_ = std::min(soft_ticks_ + soft_tap_ticks, most_soft_ticks);
  } else if (button != Button::hard_drop) {
    const bool has_moved = scene_.pair.take(heights, static_cast<Step>(button));
    exchange.report(!has_moved ? Happening::blocked : button <= Button::right ? Happening::slid : Happening::turned);
  } else if (scene_.terms.has_hard_drop) {
    score_drop(scene_.pair.fall(heights, field_rows));
    exchange.report(Happening::dropped);
    lock();
  }
}

void Play::steer(const Exchange& exchange) {
  const Heights heights = scene_.field.heights();
  FallingPair& pair = scene_.pair;
  shift_.repeat(scene_.terms.shift_interval, [&](int side) {
    const bool has_moved = pair.take(heights, static_cast<Step>(side));
    if (has_moved) exchange.report(Happening::slid);
    return has_moved;
  });
  const bool is_soft = soft_ticks_ > 0 || exchange.controls[0].is_held(Button::soft_drop);
  soft_ticks_ = std::max(soft_ticks_ - 1, 0);
  const Fixed gravity = pair.hover(heights) ? 0 : fall_per_tick(scene_.level);
  const int rows = pair.fall(heights, std::max(gravity, is_soft ? soft_drop_per_tick : 0));
  if (is_soft) score_drop(rows);
  if (pair.is_grounded(heights) && (is_soft || (scene_.level > 0 && pair.wait_to_lock()))) lock();
}

void Play::score_drop(int rows) {
  add_points(rows);
  spare_points_ += rows;
}

}  // namespace ochi::chain
