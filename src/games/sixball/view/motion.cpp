#include "games/sixball/view/motion.hpp"

#include "draw/easing.hpp"

namespace ochi::sixball {
namespace {

constexpr float sixth_turn = pi / 3;

/// A ball's width from `pivot`, at an angle from straight up.
Vec around(Cell pivot, float angle) { return place_of(pivot) + Vec{0, -1}.rotated(angle); }

Vec rolling_place(Cell from, int side, const Cells& still, float t) {
  const auto direction = static_cast<float>(side);
  const Vec start = place_of(from);
  const Vec end = place_of(from + Cell{side, -1});
  if (const Cell behind = from + Cell{-side, -1}; contains(still, behind)) {
    return around(behind, direction * sixth_turn * (0.5F + t));
  }
  // Its cell is higher than what it stands on, so it goes on falling until it really touches.
  constexpr float touches = 0.5F;
  if (const Cell below = from + Cell{0, -2}; contains(still, below)) {
    return t < touches ? mix(start, around(below, 0), t / touches)
                       : around(below, direction * sixth_turn / 2 * progress(t, touches, 1));
  }
  if (from.y == 1) return {mix(start.x, end.x, progress(t, 0.3F, 1)), mix(start.y, end.y, progress(t, 0, 0.7F))};
  return mix(start, end, t);
}

Vec descent_offset(const Scene& scene, float fraction) {
  const Descent& descent = scene.descent;
  const float tick = static_cast<float>(scene.phase_tick) + fraction;
  const auto fall_ticks = static_cast<float>(descent.fall_ticks);
  float sideways = descent.sideways.to_float();
  float lift = descent.touch_lift.to_float();
  if (tick < fall_ticks) {
    const float t = tick / fall_ticks;
    lift = mix(descent.start_lift.to_float(), lift, mix(t, ease_in(t), 0.6F));
    if (!descent.is_pack) sideways += (scene.piece.pose().x - scene.piece.x()).to_float() * (1 - t);
  } else {
    const float t = scene.phase_length > descent.fall_ticks
                        ? progress(tick, fall_ticks, static_cast<float>(scene.phase_length))
                        : 1;
    sideways *= 1 - ease_out(t);
    lift *= 1 - ease_in(t);
  }
  return place_of(sideways, lift) - place_of(0, 0);
}

}  // namespace

float phase_progress(const Scene& scene, float fraction) {
  return progress(static_cast<float>(scene.phase_tick) + fraction, 0,
                  static_cast<float>(std::max(scene.phase_length, 1)));
}

std::vector<ShownBall> pile_balls(const Scene& scene, float fraction) {
  const Moves<Cells>& moves = scene.moves;
  const float t = phase_progress(scene, fraction);
  const Cells fell = moves.down >> two_rows;
  const Cells went_left = moves.left >> north_east;
  const Cells went_right = moves.right >> north_west;
  const Cells still = scene.well.balls & ~(fell | went_left | went_right);

  std::vector<ShownBall> balls;
  for_each_ball(scene.well, [&](Cell cell, Colour colour) {
    ShownBall ball{place_of(cell), colour, 0, cell};
    if (contains(fell, cell)) {
      ball.place = mix(place_of(cell + Cell{0, 2}), ball.place, scene.fall_steps == 1 ? ease_in(t) : t);
    } else if (!contains(still, cell)) {
      const int side = contains(went_left, cell) ? -1 : 1;
      ball.place = rolling_place(cell + Cell{-side, 1}, side, still, t);
      ball.angle = static_cast<float>(side) * 0.6F * std::sin(pi * t);
    }
    balls.push_back(ball);
  });
  return balls;
}

std::vector<ShownBall> piece_balls(const Piece& piece, Vec middle, float turn) {
  constexpr float reach = 2 * row_height / 3;
  std::vector<ShownBall> balls;
  for (const Colour colour : piece) {
    balls.push_back(
        {middle + Vec{0, -reach}.rotated(sixth_turn * (turn + 2 * static_cast<float>(balls.size()))), colour});
  }
  return balls;
}

std::vector<ShownBall> airborne_balls(const Scene& scene, float fraction) {
  if (scene.phase == Phase::steering) {
    const Pose before = scene.piece.pose_before();
    const Pose now = scene.piece.pose();
    const auto between = [&](Fixed Pose::* part) {
      return mix((before.*part).to_float(), (now.*part).to_float(), fraction);
    };
    return piece_balls(scene.piece.colours(), place_of(between(&Pose::x), between(&Pose::y)), between(&Pose::turn));
  }
  std::vector<ShownBall> balls;
  if (scene.phase != Phase::descending) return balls;
  const Vec offset = descent_offset(scene, fraction);
  for (const Ball& ball : scene.descent.cluster) {
    balls.push_back({place_of(ball.cell) + offset, ball.colour, 0, ball.cell});
  }
  return balls;
}

}  // namespace ochi::sixball
