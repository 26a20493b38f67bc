#include "games/sixball/play/falling_piece.hpp"

#include <algorithm>

#include "games/sixball/play/contact.hpp"

namespace ochi::sixball {
namespace {

constexpr Fixed third = Fixed::ratio(1, 3);

/// From a piece's lower row up to its middle, which it turns about.
constexpr Fixed middle_height(int turn) { return turn % 2 == 0 ? third : third + third; }

Fixed shrunk(Fixed lag) { return lag.abs() < Fixed::ratio(1, 32) ? 0 : lag * Fixed::ratio(11, 20); }

}  // namespace

FallingPiece::FallingPiece(const Cells& balls, const Piece& colours, int drawn_lean)
    : colours_(colours), drawn_lean_(drawn_lean) {
  touch_height_ = touch_height_at(balls, x_, turn_);
  pose_before_ = pose();
}

Placement FallingPiece::placement_at(Fixed x, int turn) const {
  const int column = x.round();
  const Side came_down_on = x == column ? last_move_ : x < column ? Side::left : Side::right;
  return {column, turn, has_drawn_lean() ? static_cast<Side>(drawn_lean_) : came_down_on};
}

Cluster FallingPiece::landing_at(const Cells& balls, Fixed x, int turn) const {
  const Placement placement = placement_at(x, turn);
  return landed(balls, cluster_of(colours_, placement.x, turn), placement.lean);
}

// Never below the cells that it would snap to, or the snap would be a hop upward.
Fixed FallingPiece::touch_height_at(const Cells& balls, Fixed x, int turn) const {
  const Cluster cluster = cluster_of(colours_, x.round(), turn);
  return std::max(contact_lift(balls, cluster, x - x.round()) + lowest_row(cluster),
                  Fixed(lowest_row(landing_at(balls, x, turn))));
}

// A piece that is stopped stays a whole half-column clear of the ball, so it goes on falling and is not locked by it.
bool FallingPiece::can_reach(const Cells& balls, int column) const {
  if (column < first_column || column > last_column) return false;
  if (!balls || bottom_ >= cell_at(highest_index(balls)).y + 2) return true;
  constexpr int samples = 4;
  for (int sample = 1; sample <= samples; ++sample) {
    if (touch_height_at(balls, x_ + (Fixed(column) - x_) * sample / samples, turn_) > bottom_) return false;
  }
  return true;
}

void FallingPiece::move_to(const Cells& balls, Fixed x, Side side) {
  x_ = x;
  last_move_ = side;
  touch_height_ = touch_height_at(balls, x_, turn_);
  // Between the samples of `can_reach` the pile may stand a hair higher.
  touch_height_ = std::min(touch_height_, bottom_);
}

bool FallingPiece::tap(const Cells& balls, Side side) {
  const Fixed start = x_;
  for (const int column : {x_.round() + sign(side), x_.round()}) {
    if ((Fixed(column) - x_) * sign(side) <= 0 || !can_reach(balls, column)) continue;
    move_to(balls, column, side);
    slide_lag_ += start - x_;
    return true;
  }
  return false;
}

bool FallingPiece::slide(const Cells& balls, Side side, Fixed distance) {
  const Fixed start = x_;
  while (distance > 0) {
    const int column = side == Side::right ? x_.floor() + 1 : -(-x_).floor() - 1;
    if (!can_reach(balls, column)) break;
    const Fixed stride = std::min(distance, (Fixed(column) - x_).abs());
    move_to(balls, x_ + stride * sign(side), side);
    distance -= stride;
  }
  return x_ != start;
}

bool FallingPiece::turn(const Cells& balls, Side side) {
  const int turn = (turn_ + sign(side) + turn_count) % turn_count;
  const Fixed bottom = bottom_ + middle_height(turn_) - middle_height(turn);
  const Fixed touch_height = touch_height_at(balls, x_, turn);
  if (touch_height > bottom) return false;
  pose_before_.turn += turn - turn_ - sign(side);
  turn_lag_ -= sign(side);
  turn_ = turn;
  bottom_ = bottom;
  touch_height_ = touch_height;
  return true;
}

bool FallingPiece::fall(Fixed distance) {
  bottom_ = std::max(bottom_ - distance, touch_height_);
  return distance == 0 || bottom_ > touch_height_;
}

void FallingPiece::catch_up() {
  pose_before_ = pose();
  slide_lag_ = shrunk(slide_lag_);
  turn_lag_ = shrunk(turn_lag_);
}

// The picture starts to follow in the tick of the press, so an input shows in the next frame.
Pose FallingPiece::pose() const {
  return {x_ + shrunk(slide_lag_), bottom_ + middle_height(turn_), shrunk(turn_lag_) + turn_};
}

}  // namespace ochi::sixball
