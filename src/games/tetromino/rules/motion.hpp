#pragma once

#include <optional>

#include "games/tetromino/rules/field.hpp"
#include "games/tetromino/rules/kicks.hpp"

// What one press does to a piece.
namespace ochi::tetromino {

enum class Spin : std::uint8_t { none, mini, full };
enum class Step : std::uint8_t { left, right, turn_left, turn_right, half_turn, down };

/// A pose, with the spin that it would score if it locked now.
struct Placement {
  Pose pose;
  Spin spin = Spin::none;

  constexpr Placement canonical() const { return {pose.canonical(), spin}; }
  constexpr void hash_into(Hasher& hasher) const { hasher.add(pose, spin); }
  friend constexpr bool operator==(const Placement&, const Placement&) = default;
};

/// Of a piece that has just turned.
constexpr Spin spin_of(const Field& field, const Pose& pose, bool used_fifth_kick) {
  if (pose.piece != Piece::t) return Spin::none;
  // Clockwise. The T points between corner `turn` and the next.
  constexpr std::array<Cell, turn_count> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
  const auto filled = [&](int corner) {
    return field.is_solid(pose.box() + corners[(pose.turn + corner) % turn_count]) ? 1 : 0;
  };
  const int front = filled(0) + filled(1);
  if (front + filled(2) + filled(3) < 3) return Spin::none;
  return front == 2 || used_fifth_kick ? Spin::full : Spin::mini;
}

/// `pose_kicks`, from a table.
const Kicks& kicks_of(Piece piece, int from, Turn by, Rotation rotation);

/// Nothing where the step is blocked.
std::optional<Placement> take_step(const Field& field, const Pose& pose, Step step, Rotation rotation = {});

/// Straight down until it rests. A piece that falls loses its spin.
constexpr Placement dropped(const Field& field, Placement from) {
  const int rows = from.pose.y - field.landing_row(from.pose);
  return rows == 0 ? from : Placement{from.pose.moved(0, -rows)};
}

}  // namespace ochi::tetromino
