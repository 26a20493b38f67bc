#pragma once

#include "core/fixed.hpp"
#include "games/sixball/rules/cluster.hpp"

namespace ochi::sixball {

/// Where a piece is drawn: its middle in columns and rows, and sixths of a turn clockwise from tip up.
struct Pose {
  Fixed x;
  Fixed y;
  Fixed turn;

  void hash_into(Hasher& hasher) const { hasher.add(x, y, turn); }
};

/// The piece under a player's control. A tap or a turn takes effect at once, and only its picture trails behind.
/// So a drop straight after a tap lands where the guide shows.
class FallingPiece {
 public:
  FallingPiece() = default;
  /// `drawn_lean`, where lean is drawn at random, is -1 or 1; otherwise 0.
  FallingPiece(const Cells& balls, const Piece& colours, int drawn_lean);

  // These return false where a ball or a wall is in the way.
  /// To the centre of the next half-column.
  bool tap(const Cells& balls, Side side);
  bool slide(const Cells& balls, Side side, Fixed distance);
  bool turn(const Cells& balls, Side side);
  /// Returns false once it touches from above.
  bool fall(Fixed distance);

  /// Once a tick, before anything moves.
  void catch_up();

  const Piece& colours() const { return colours_; }
  Placement placement() const { return placement_at(x_, turn_); }
  /// The cells that it snaps to.
  Cluster landing(const Cells& balls) const { return landing_at(balls, x_, turn_); }
  Fixed x() const { return x_; }
  /// The heights of its lower row: now, and where it will touch.
  Fixed bottom() const { return bottom_; }
  Fixed touch_height() const { return touch_height_; }
  bool has_drawn_lean() const { return drawn_lean_ != 0; }
  Pose pose() const;
  Pose pose_before() const { return pose_before_; }

  void hash_into(Hasher& hasher) const {
    hasher.add(colours_, x_, bottom_, touch_height_, turn_, last_move_, drawn_lean_, slide_lag_, turn_lag_,
               pose_before_);
  }

 private:
  Placement placement_at(Fixed x, int turn) const;
  Cluster landing_at(const Cells& balls, Fixed x, int turn) const;
  Fixed touch_height_at(const Cells& balls, Fixed x, int turn) const;
  bool can_reach(const Cells& balls, int column) const;
  void move_to(const Cells& balls, Fixed x, Side side);

  Piece colours_{};
  Fixed x_ = right_wall / 2;
  Fixed bottom_ = safe_rows + 1;
  Fixed touch_height_;
  int turn_ = 0;
  Side last_move_ = Side::left;
  int drawn_lean_ = 0;
  Fixed slide_lag_;
  Fixed turn_lag_;
  Pose pose_before_;
};

}  // namespace ochi::sixball
