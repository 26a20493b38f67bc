#include "games/sixball/play/play.hpp"

#include <algorithm>

#include "games/sixball/play/contact.hpp"
#include "games/sixball/play/tuning.hpp"
#include "games/sixball/rules/resolve.hpp"

namespace ochi::sixball {

Play::Play(const Position& start, Variant variant, std::uint64_t seed)
    : variant_(variant),
      piece_random_(seed, piece_stream),
      attack_random_(seed, attack_stream),
      lean_random_(seed, lean_stream),
      set_pieces_(start.pieces),
      balls_added_(count_bits(start.well.balls)) {
  scene_.well = start.well;
  scene_.speed_level = variant.falls ? 1 : 0;
  scene_.shows_guide = variant.shows_guide;
  for (const Shape shape : start.waiting) scene_.waiting.push_back({shape, balls_sent(shape)});
  scene_.next = draw_piece();
  spawn();
}

Piece Play::draw_piece() { return set_pieces_.empty() ? random_piece(piece_random_) : set_pieces_.take_front(); }

void Play::spawn() {
  scene_.piece = {scene_.well.balls, scene_.next, variant_.draws_lean ? sign(random_side(lean_random_)) : 0};
  scene_.next = draw_piece();
  scene_.chain = 0;
  attack_has_landed_ = false;
  enter(Phase::steering, 0);
}

void Play::enter(Phase phase, int length) {
  scene_.phase = phase;
  scene_.phase_tick = 0;
  scene_.phase_length = length;
}

void Play::tick(const Exchange& exchange) {
  if (scene_.phase == Phase::lost) return;
  ++scene_.phase_tick;
  if (++scene_.ticks % ticks_per_level == 0 && variant_.falls) {
    ++scene_.speed_level;
    exchange.report(Happening::sped_up);
  }
  receive(exchange);

  const bool is_steering = scene_.phase == Phase::steering;
  if (is_steering) scene_.piece.catch_up();
  const bool dropped = steering_.apply(exchange, is_steering ? &scene_.piece : nullptr, scene_.well.balls);
  if (is_steering) {
    steer(exchange, dropped);
  } else if (scene_.phase_tick >= scene_.phase_length) {
    finish_phase(exchange);
  }
}

void Play::receive(const Exchange& exchange) {
  for (const Attack& attack : exchange.received) {
    if (attack.amount == 0) continue;
    const bool is_foreign = attack.form < 0 || attack.form >= shape_count;
    const Shape shape = is_foreign ? Shape::pyramid : all_shapes[attack.form];
    // The well has room for a hexagon's worth at a time. A full tray already holds several wells' worth.
    constexpr int most = balls_sent(Shape::hexagon);
    int balls = attack.amount;
    // Other games attack little and often, and only one attack lands after each piece.
    if (is_foreign && !scene_.waiting.empty()) {
      int& last = scene_.waiting[scene_.waiting.size() - 1].balls;
      const int added = std::min(balls, most - last);
      last += added;
      balls -= added;
    }
    for (; balls > 0 && !scene_.waiting.full(); balls -= most) scene_.waiting.push_back({shape, std::min(balls, most)});
    exchange.report(Happening::attack_arrived);
  }
}

void Play::steer(const Exchange& exchange, bool dropped) {
  FallingPiece& piece = scene_.piece;
  if (!dropped) {
    const bool is_soft = exchange.controls[0].is_held(Button::soft_drop);
    const Fixed speed = scene_.phase_tick > hover_ticks(scene_.speed_level) ? fall_per_tick(scene_.speed_level) : 0;
    if (piece.fall(is_soft ? speed + soft_drop_per_tick : speed)) return;
  } else {
    exchange.report(Happening::dropped);
  }
  const Placement placement = piece.placement();
  lean_ = placement.lean;
  const Cluster cluster = piece.landing(scene_.well.balls);
  const int slip = cluster[0].cell.x - cluster_of(piece.colours(), placement.x, placement.turn)[0].cell.x;
  const int row = lowest_row(cluster);
  descend({cluster, piece.x() - (placement.x + slip), piece.bottom() - row, piece.touch_height() - row,
           hard_drop_ticks(piece.bottom() - piece.touch_height())});
}

void Play::descend(const Descent& descent) {
  scene_.descent = descent;
  const bool snaps = descent.sideways != 0 || descent.touch_lift > 0;
  enter(Phase::descending, std::max(descent.fall_ticks + (snaps ? snap_ticks + descent.touch_lift.floor() : 0), 1));
}

void Play::finish_phase(const Exchange& exchange) {
  if (scene_.phase == Phase::descending) {
    const Descent& descent = scene_.descent;
    put(scene_.well, descent.cluster);
    balls_added_ += descent.cluster.size();
    last_touch_tick_ = scene_.ticks;
    exchange.report(Happening::landed, {descent.is_pack});
    for (const Ball& ball : descent.cluster) exchange.report(Happening::ball_landed, {ball.cell.x, ball.cell.y});
  } else if (scene_.phase == Phase::clearing) {
    Well going = scene_.well;
    going.remove(~scene_.gone);
    for_each_ball(going, [&](Cell cell, Colour colour) {
      exchange.report(Happening::ball_burst, {cell.x, cell.y, static_cast<int>(colour)});
    });
    scene_.well.remove(scene_.gone);
    scene_.tally.cleared += count_bits(scene_.gone);
    scene_.gone = {};
  }
  settle(exchange);
}

void Play::settle(const Exchange& exchange) {
  const Cells arrived = scene_.moves.carry(scene_.moves.all());
  Cells loose = scene_.well.balls;
  scene_.moves = step(scene_.well, loose, lean_);
  for_each_cell(arrived & ~scene_.moves.all(),
                [&](Cell cell) { exchange.report(Happening::ball_landed, {cell.x, cell.y}); });

  if (const int rolling = count_bits(scene_.moves.left | scene_.moves.right); rolling > 0) {
    scene_.fall_steps = 0;
    exchange.report(Happening::rolled, {rolling});
    enter(Phase::rolling, roll_ticks);
  } else if (scene_.moves.down) {
    enter(Phase::rolling, fall_step_ticks(scene_.fall_steps++));
  } else {
    scene_.fall_steps = 0;
    if (scene_.landing.balls > 0) {
      drop_pack();
    } else {
      start_clearing(exchange);
    }
  }
}

void Play::drop_pack() {
  const Cluster pack = take_pack(scene_.landing, attack_random_);
  const Cluster cluster = landed(scene_.well.balls, pack, lean_);
  const Fixed sideways = pack[0].cell.x - cluster[0].cell.x;
  const Fixed touch_lift = std::max(contact_lift(scene_.well.balls, cluster, sideways), Fixed(0));
  const Fixed start_lift = std::max(Fixed(pack_entry_row - lowest_row(cluster)), touch_lift + 2);
  const int fall_ticks = std::max(ticks_between_packs - (scene_.ticks - last_touch_tick_), shortest_pack_fall_ticks);
  descend({cluster, sideways, start_lift, touch_lift, fall_ticks, true});
}

void Play::start_clearing(const Exchange& exchange) {
  const Clearing<Cells> clearing = find_clearing(scene_.well, scene_.well.balls);
  if (!clearing.gone) {
    end_turn(exchange);
    return;
  }
  Tally& tally = scene_.tally;
  scene_.gone = clearing.gone;
  tally.best_chain = std::max(tally.best_chain, ++scene_.chain);
  const int balls = count_bits(clearing.gone);
  int points = balls * points_per_cleared_ball;
  bool has_shape = false;
  for_each_shape(clearing, [&](Colour colour, const Form& form) {
    has_shape = true;
    points += balls_sent(form.shape) * points_per_attack_ball;
    ++tally.shapes[static_cast<int>(form.shape)];
    exchange.report(Happening::shape_made, {static_cast<int>(form.shape), static_cast<int>(colour)});
    send(form.shape, exchange);
  });
  tally.score += points * scene_.chain;
  exchange.report(Happening::clearing, {scene_.chain, balls, points * scene_.chain});
  enter(Phase::clearing, has_shape ? shape_clear_ticks : clear_ticks);
}

void Play::send(Shape shape, const Exchange& exchange) {
  int balls = balls_sent(shape);
  scene_.tally.sent += balls;
  if (variant_.cancels && !scene_.waiting.empty()) exchange.report(Happening::attack_cancelled);
  while (variant_.cancels && balls > 0 && !scene_.waiting.empty()) {
    const int cancelled = std::min(balls, scene_.waiting[0].balls);
    balls -= cancelled;
    scene_.waiting[0].balls -= cancelled;
    if (scene_.waiting[0].balls == 0) scene_.waiting.take_front();
  }
  if (balls > 0) exchange.sent.push_back({balls, static_cast<int>(shape)});
}

void Play::end_turn(const Exchange& exchange) {
  if (is_over_the_line(scene_.well)) {
    ++scene_.tally.pieces;
    exchange.report(Happening::lost);
    enter(Phase::lost, 0);
  } else if (!attack_has_landed_ && !scene_.waiting.empty()) {
    attack_has_landed_ = true;
    scene_.landing = scene_.waiting.take_front();
    scene_.chain = 0;
    lean_ = random_side(attack_random_);
    drop_pack();
  } else {
    ++scene_.tally.pieces;
    exchange.report(Happening::appeared);
    spawn();
  }
}

const char* Play::broken_invariant() const {
  const Well& well = scene_.well;
  Cells coloured;
  for (const Cells& plane : well.by_colour) {
    if (coloured & plane) return "two balls are in one cell";
    coloured |= plane;
  }
  if (coloured != well.balls || (coloured & ~all_cells)) return "a ball is outside the well";
  if (count_bits(coloured) + scene_.tally.cleared != balls_added_) return "a ball was lost";
  if (scene_.phase == Phase::steering) {
    if (!is_quiet(well) || is_over_the_line(well)) return "a piece is in play over an unfinished well";
    if (scene_.piece.bottom() < lowest_row(scene_.piece.landing(well.balls))) return "the piece would snap upward";
  }
  return nullptr;
}

void Play::hash_into(Hasher& hasher) const {
  hasher.add(scene_, steering_, piece_random_, attack_random_, lean_random_, set_pieces_, lean_, attack_has_landed_,
             last_touch_tick_);
}

}  // namespace ochi::sixball
