#include "games/match3/play/hand.hpp"

#include <cstdlib>

namespace ochi::match3 {
namespace {

constexpr int drag_distance = 2 * points_per_cell / 5;

/// Round from the end to the start.
int next_shown(const Offer& offer, int choice, int step) {
  for (int distance = 1; distance <= most_choices; ++distance) {
    const int next = (choice + (most_choices + step) * distance) % most_choices;
    if (Offer::has(offer.shown, next)) return next;
  }
  return Hand::no_focus;
}

}  // namespace

std::optional<Move> Hand::read(const Input& input, const Offer& offer, const Exchange& exchange) {
  if (const std::optional<Direction> direction = keys_.read(input)) return step(*direction, offer, exchange);
  switch (input.kind) {
    case Input::Kind::press:
      return press(static_cast<Button>(input.code), offer, exchange);
    case Input::Kind::pointer_down:
      return touch(input.point, offer, exchange);
    case Input::Kind::pointer_move:
      return drag(input.point);
    case Input::Kind::pointer_up: {
      const std::optional<Move> move = drag(input.point);
      if (is_dragging_ && was_selected_) is_selected_ = false;
      is_dragging_ = false;
      return move;
    }
    case Input::Kind::command:
      return input.code;
    default:
      return std::nullopt;
  }
}

void Hand::follow(const Controls& controls, const Offer& offer, const Exchange& exchange) {
  if (is_selected_) keys_.stop();
  if (const std::optional<Direction> direction = keys_.repeat(controls, {})) step(*direction, offer, exchange);
  if (Offer::has(offer.shown, focus_)) return;
  focus_ = offer.has_board ? no_focus : offer.first;
}

void Hand::let_go() {
  is_selected_ = is_dragging_ = false;
  focus_ = no_focus;
}

std::optional<Move> Hand::press(Button button, const Offer& offer, const Exchange& exchange) {
  if (button == Button::spells && offer.has_board && offer.shown != 0) {
    const int next = focus_ == no_focus ? next_shown(offer, no_focus, 1) : no_focus;
    let_go();
    focus_ = next;
    exchange.report(Happening::stepped);
  }
  if (button != Button::select) return std::nullopt;
  uses_keys_ = true;
  if (focus_ != no_focus) return move_choosing(focus_);
  is_selected_ = !is_selected_ && offer.has_board;
  is_dragging_ = false;
  exchange.report(Happening::selected);
  return std::nullopt;
}

std::optional<Move> Hand::step(Direction direction, const Offer& offer, const Exchange& exchange) {
  uses_keys_ = true;
  const BoardPoint offset = offset_of(direction);
  const Cell next{cursor_.x + offset.x, cursor_.y - offset.y};
  if (focus_ != no_focus) {
    focus_ = next_shown(offer, focus_, offset.x + offset.y * offer.columns);
  } else if (is_selected_) {
    keys_.stop();
    return swap_with(next);
  } else if (next.is_inside()) {
    cursor_ = next;
  } else {
    return std::nullopt;
  }
  exchange.report(Happening::stepped);
  return std::nullopt;
}

std::optional<Move> Hand::touch(BoardPoint point, const Offer& offer, const Exchange& exchange) {
  uses_keys_ = false;
  if (point.y == button_row && Offer::has(offer.shown, point.x)) {
    if (focus_ == point.x || Offer::has(offer.harmless, point.x)) return move_choosing(point.x);
    let_go();
    focus_ = point.x;
    exchange.report(Happening::stepped);
    return std::nullopt;
  }
  if (!offer.has_board) return std::nullopt;
  const Cell cell{point.x / points_per_cell, point.y / points_per_cell};
  const bool is_on_board = point.x >= 0 && point.y >= 0 && cell.is_inside();
  if (is_on_board && is_selected_ && are_neighbours(cursor_, cell)) return swap_with(cell);
  was_selected_ = selected() == cell;
  let_go();
  if (!is_on_board) return std::nullopt;
  cursor_ = cell;
  grip_ = point;
  is_selected_ = is_dragging_ = true;
  exchange.report(Happening::selected);
  return std::nullopt;
}

std::optional<Move> Hand::drag(BoardPoint point) {
  const int dx = point.x - grip_.x;
  const int dy = point.y - grip_.y;
  if (!is_dragging_ || point.y == button_row || std::max(std::abs(dx), std::abs(dy)) < drag_distance)
    return std::nullopt;
  const bool is_across = std::abs(dx) >= std::abs(dy);
  const int sign = (is_across ? dx : dy) > 0 ? 1 : -1;
  return swap_with(is_across ? Cell{cursor_.x + sign, cursor_.y} : Cell{cursor_.x, cursor_.y + sign});
}

std::optional<Move> Hand::swap_with(Cell other) {
  let_go();
  if (!other.is_inside()) return std::nullopt;
  const Swap swap = Swap::between(cursor_, other);
  cursor_ = other;
  return swap.number;
}

}  // namespace ochi::match3
