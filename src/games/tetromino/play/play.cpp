#include "games/tetromino/play/play.hpp"

#include <utility>

#include "core/bits.hpp"
#include "games/tetromino/play/packing.hpp"
#include "games/tetromino/rules/finesse.hpp"

namespace ochi::tetromino {

Play::Play(const Position& start, const Terms& terms, std::uint64_t seed)
    : rows_to_deal_(terms.rows_to_dig), supply_(start.pieces, seed), garbage_(seed) {
  scene_.terms = terms;
  scene_.level = terms.first_level;
  scene_.stack = start.stack;
  scene_.hold = start.hold;
  if (start.pieces.empty()) scene_.bag.emplace();
  for (int row = 0; row < terms.handicap_rows; ++row) scene_.stack.raise(garbage_.next_row(hole_move_percent));
  raise_garbage();
  scene_.rows_waiting = start.rows_waiting;
  for (Piece& piece : scene_.next) piece = supply_.take();
  spawn(take_next());
}

Piece Play::take_next() {
  const Piece piece = scene_.next.front();
  std::shift_left(scene_.next.begin(), scene_.next.end(), 1);
  scene_.next.back() = supply_.take();
  if (scene_.bag) scene_.bag = supply_.bag();
  return piece;
}

void Play::spawn(Piece piece) {
  scene_.piece = {piece, scene_.terms.handling.is_smooth};
  scene_.phase = Phase::falling;
  spawn_tick_ = scene_.ticks;
  ++spawns_;
  presses_ = 0;
  is_finesse_judged_ = true;
}

void Play::start_tick(const Exchange& exchange) {
  ++scene_.ticks;
  if (scene_.terms.speedup == Terms::Speedup::by_time) update_level(exchange);
  for (const Attack& attack : exchange.received) {
    if (attack.amount == 0) continue;
    scene_.rows_waiting = std::min(scene_.rows_waiting + attack.amount, most_rows_waiting);
    exchange.report(Happening::attack_arrived);
  }
}

void Play::end_tick(const Exchange& exchange, std::optional<Fixed> soft_drop) {
  FallingPiece& piece = scene_.piece;
  if (scene_.phase == Phase::between_pieces && scene_.ticks == spawn_tick_) next_turn(exchange);
  // A new piece is shown where it spawns before it falls.
  if (scene_.phase == Phase::falling && scene_.ticks > spawn_tick_) {
    const bool was_grounded = piece.is_grounded(scene_.field());
    const int rows = piece.fall(scene_.field(), soft_drop.value_or(fall_per_tick(scene_.level)));
    if (soft_drop) add_points(rows);
    if (!was_grounded && piece.is_grounded(scene_.field())) exchange.report(Happening::touched_down);
    if (scene_.level > 0 && piece.wait_to_lock(scene_.field())) {
      slipped_until_ = scene_.ticks + drop_guard_ticks + 1;
      lock(exchange);
    }
  }
  if (scene_.ticks == scene_.terms.time_limit && !scene_.is_over()) end(Phase::finished, exchange);
}

bool Play::take(Step step, const Exchange& exchange) {
  if (!scene_.piece.take(scene_.field(), step, scene_.terms.rotation)) return false;
  if (step == Step::left || step == Step::right) {
    exchange.report(Happening::slid);
  } else {
    const Placement& now = scene_.piece.placement();
    exchange.report(Happening::turned, {now.spin != Spin::none && dropped(scene_.field(), now) == now});
  }
  return true;
}

void Play::soft_drop(int rows) { add_points(scene_.piece.sink(scene_.field(), rows)); }

void Play::hard_drop(const Exchange& exchange) {
  const int rows = scene_.piece.sink(scene_.field(), field_rows);
  add_points(2 * rows);
  exchange.report(Happening::dropped, {packed(scene_.piece.placement()), rows});
  lock(exchange, rows);
}

void Play::hold(const Exchange& exchange) {
  if (!scene_.can_hold) {
    exchange.report(Happening::blocked);
    return;
  }
  swap_with_hold(exchange);
  end_if_blocked(exchange);
}

void Play::swap_with_hold(const Exchange& exchange) {
  scene_.can_hold = false;
  const std::optional<Piece> held = std::exchange(scene_.hold, scene_.piece.pose().piece);
  exchange.report(Happening::held);
  spawn(held ? *held : take_next());
}

void Play::end_if_blocked(const Exchange& exchange) {
  if (!scene_.field().fits(scene_.piece.pose())) end(Phase::lost, exchange);
}

void Play::buffer(Button button) {
  has_buffered_hold_ |= button == Button::hold;
  const int quarters = button == Button::turn_right  ? 1
                       : button == Button::half_turn ? 2
                       : button == Button::turn_left ? 3
                                                     : 0;
  buffered_quarters_ = (buffered_quarters_ + quarters) % turn_count;
}

void Play::lock(const Exchange& exchange, int rows_dropped) {
  const Placement& placement = scene_.piece.placement();
  exchange.report(Happening::locked, {packed(placement)});
  judge_finesse(rows_dropped, exchange);
  const RowSet full = scene_.field().rows_filled_by(placement.pose);
  scene_.stack.put(placement.pose);
  const Clear clear = clear_rows(full, exchange);
  score(clear, exchange);
  send(clear.attack(), exchange);
  if (clear.lines == 0) scene_.upheaval.risen = raise_garbage();
  if (scene_.upheaval.risen > 0) exchange.report(Happening::garbage_rose, {scene_.upheaval.risen});

  const Terms& terms = scene_.terms;
  const auto is_met = [](int goal, int done) { return goal > 0 && done >= goal; };
  const bool is_finished =
      is_met(terms.lines_to_clear, scene_.tally.lines) || is_met(terms.rows_to_dig, scene_.tally.rows_dug);
  if (is_finished || is_out_of_sight(placement.pose) || scene_.stack.is_too_high()) {
    ++scene_.tally.pieces;
    end(is_finished ? Phase::finished : Phase::lost, exchange);
    return;
  }
  update_level(exchange);
  scene_.phase = Phase::between_pieces;
  spawn_tick_ = scene_.ticks + terms.spawn_delay + (clear.lines > 0 ? terms.clear_delay : 0);
  if (spawn_tick_ == scene_.ticks) next_turn(exchange);
}

// A piece counts once its turn is played out, so that an undo comes back to a piece in play.
void Play::next_turn(const Exchange& exchange) {
  ++scene_.tally.pieces;
  scene_.can_hold = true;
  spawn(take_next());
  if (std::exchange(has_buffered_hold_, false)) swap_with_hold(exchange);
  const int quarters = std::exchange(buffered_quarters_, 0);
  const bool is_half = quarters == 2 && scene_.terms.rotation.has_half_turns;
  presses_ = quarters == 0 ? 0 : quarters == 2 && !is_half ? 2 : 1;
  for (int press = 0; press < presses_; ++press)
    take(is_half ? Step::half_turn : quarters == 3 ? Step::turn_left : Step::turn_right, exchange);
  end_if_blocked(exchange);
}

// Tucks and spins take more presses, so only a piece that could have been dropped from above is judged.
void Play::judge_finesse(int rows_dropped, const Exchange& exchange) {
  const Placement& placement = scene_.piece.placement();
  if (!is_finesse_judged_ || presses_ <= fewest_presses(placement.pose, scene_.terms.rotation)) return;
  const Pose above = placement.pose.moved(0, spawn_row - placement.pose.y);
  const int clear_from = std::min(placement.pose.y + rows_dropped, spawn_row);
  const Field& field = scene_.field();
  if (placement.spin != Spin::none || placement.pose.y > spawn_row || !field.fits(above) ||
      field.landing_row(above, clear_from) != clear_from)
    return;
  ++scene_.tally.finesse_faults;
  exchange.report(Happening::finesse_fault);
}

Clear Play::clear_rows(RowSet full, const Exchange& exchange) {
  Stack& stack = scene_.stack;
  for (RowSet rows = full; rows != 0; rows &= rows - 1) {
    const BlockRow& row = stack.row(lowest_index(rows));
    if (std::ranges::contains(row, Block::garbage)) ++scene_.tally.rows_dug;
    exchange.report(Happening::row_cleared, {lowest_index(rows), packed(row)[0], packed(row)[1]});
  }
  if (full != 0) stack.remove(full);
  scene_.upheaval = {full, 0};
  return scene_.streak.count(count_bits(full), scene_.piece.placement().spin, full != 0 && stack.height() == 0);
}

void Play::score(const Clear& clear, const Exchange& exchange) {
  const int points = clear.points() * std::max(scene_.level, 1);
  if (points == 0) return;
  add_points(points);
  Tally& tally = scene_.tally;
  tally.lines += clear.lines;
  tally.quads += clear.lines == 4 ? 1 : 0;
  tally.spins += clear.spin != Spin::none && clear.lines > 0 ? 1 : 0;
  tally.best_combo = std::max(tally.best_combo, clear.combo);
  exchange.report(Happening::scored, {packed(clear), clear.combo, points});
}

void Play::add_points(int points) { scene_.tally.score = std::min(scene_.tally.score + points, highest_score); }

void Play::send(int rows, const Exchange& exchange) {
  scene_.tally.sent += rows;
  const int cancelled = std::min(rows, scene_.rows_waiting);
  scene_.rows_waiting -= cancelled;
  if (cancelled > 0) exchange.report(Happening::attack_cancelled);
  if (rows > cancelled) exchange.sent.push_back({rows - cancelled});
}

int Play::raise_garbage() {
  const int on_field = scene_.terms.rows_to_dig - rows_to_deal_ - scene_.tally.rows_dug;
  const int to_dig = std::clamp(dig_depth - on_field, 0, std::min(rows_to_deal_, most_rows_at_once));
  const int sent = std::min(scene_.rows_waiting, most_rows_at_once - to_dig);
  rows_to_deal_ -= to_dig;
  scene_.rows_waiting -= sent;
  for (int row = 0; row < to_dig + sent; ++row) {
    scene_.stack.raise(garbage_.next_row(row < to_dig ? 100 : hole_move_percent));
  }
  return to_dig + sent;
}

void Play::update_level(const Exchange& exchange) {
  const Terms& terms = scene_.terms;
  if (terms.speedup == Terms::Speedup::none) return;
  const int level =
      std::min(terms.speedup == Terms::Speedup::by_time ? versus_level(scene_.ticks)
                                                        : terms.first_level + scene_.tally.lines / lines_per_level,
               last_level);
  if (std::exchange(scene_.level, level) != level) exchange.report(Happening::sped_up);
}

void Play::end(Phase phase, const Exchange& exchange) {
  scene_.phase = phase;
  if (phase == Phase::lost) exchange.report(Happening::lost);
}

const char* Play::broken_invariant() const {
  if (scene_.stack.full_rows() != 0) return "a full row was not cleared";
  if (scene_.phase != Phase::falling) return nullptr;
  const FallingPiece& piece = scene_.piece;
  if (piece.lift() < 0 || piece.lift() >= 1) return "the piece is not on its row";
  const int rows_crossed = -(-(piece.lift() + piece.last_glide())).floor();
  for (int row = 0; row <= rows_crossed; ++row) {
    if (!scene_.field().fits(piece.pose().moved(0, row))) return "the piece is over a block, or fell through one";
  }
  return nullptr;
}

void Play::hash_into(Hasher& hasher) const {
  hasher.add(scene_, supply_, garbage_, rows_to_deal_, spawn_tick_, spawns_, slipped_until_, buffered_quarters_,
             has_buffered_hold_, presses_, is_finesse_judged_);
}

}  // namespace ochi::tetromino
