#include "games/dungeon/play/play.hpp"

#include <utility>

#include "games/dungeon/play/route.hpp"
#include "games/dungeon/play/tuning.hpp"
#include "games/dungeon/rules/happening.hpp"
#include "games/dungeon/rules/reach.hpp"

namespace ochi::dungeon {

void Play::tick(const Exchange& exchange) {
  if (scene_.run.is_over()) return;
  add_to(scene_.ticks, 1);
  scene_.recovery = std::max(scene_.recovery - 1, 0);
  if (scene_.recovery == 0) {
    is_deaf_ = false;
    if (const std::optional<Move> move = std::exchange(kept_, std::nullopt)) request(exchange, *move);
  }
  const Controls& controls = exchange.controls[0];
  for (const Input& input : controls.inputs) read(exchange, input);
  if (has_cards() || scene_.guide_page > 0) return;

  const std::optional<Direction> held = keys_.repeat(controls, walk_repeat);
  if (held && is_safe(*held)) request(exchange, static_cast<Move>(*held));
  if (has_cards() || !is_clock_running_) return;
  ++scene_.idle_ticks;
  if (goal_ && scene_.idle_ticks > ticks_per_stride) {
    stride(exchange, *goal_);
  } else if (scene_.leisure > 0 && scene_.idle_ticks >= scene_.ticks_per_turn()) {
    make(exchange, wait_move);
  }
}

void Play::read(const Exchange& exchange, const Input& input) {
  if (is_deaf_ || scene_.run.is_over()) return;
  if (input.kind == Input::Kind::press) {
    goal_.reset();
    keys_.read(input);
    press(exchange, static_cast<Button>(input.code));
  } else if (scene_.guide_page > 0) {
    if (input.kind == Input::Kind::pointer_down) read_guide(exchange, 1);
  } else if (input.kind == Input::Kind::command) {
    request(exchange, input.code);
  } else if (input.is_pointer()) {
    has_cards() ? point_at_cards(exchange, input) : point_at_well(exchange, input);
  }
}

void Play::press(const Exchange& exchange, Button button) {
  const bool is_backward = button == Button::left || button == Button::up;
  if (scene_.guide_page > 0) {
    const bool closes = button == Button::select || button == Button::skill;
    read_guide(exchange, closes ? -scene_.guide_page : is_backward ? -1 : 1);
  } else if (button == Button::guide) {
    if (scene_.run.phase != Phase::choosing_hero) read_guide(exchange, 1);
  } else if (!has_cards() || button == Button::skill) {
    request(exchange, static_cast<Move>(button));
  } else if (button == Button::select) {
    request(exchange, first_card_move + scene_.cursor);
  } else {
    const int count = cards_of(scene_.run).size();
    scene_.cursor = (scene_.cursor + count + (is_backward ? -1 : 1)) % count;
    exchange.report(Happening::browsed);
  }
}

// Turning past either end closes it.
void Play::read_guide(const Exchange& exchange, int pages) {
  scene_.guide_page = (scene_.guide_page + pages) % (guide_pages(scene_.run) + 1);
  keys_.stop();
  kept_.reset();
  anchor_.reset();
  exchange.report(Happening::browsed);
}

void Play::point_at_cards(const Exchange& exchange, const Input& input) {
  const std::optional<int> card = CardRows{cards_of(scene_.run).size()}.card_at(input.point);
  if (input.kind == Input::Kind::pointer_down) anchor_ = input.point;
  if (!anchor_) return;
  scene_.cursor = card.value_or(scene_.cursor);
  if (input.kind != Input::Kind::pointer_up) return;
  anchor_.reset();
  if (card) request(exchange, first_card_move + *card);
}

void Play::point_at_well(const Exchange& exchange, const Input& input) {
  const BoardPoint point = input.point;
  if (input.kind == Input::Kind::pointer_down) {
    anchor_ = point;
    has_swiped_ = false;
    goal_.reset();
  }
  if (!anchor_) return;
  const BoardPoint drag{point.x - anchor_->x, point.y - anchor_->y};
  if (std::max(std::abs(drag.x), std::abs(drag.y)) >= (has_swiped_ ? points_per_cell : swipe_length)) {
    const Direction way = heading_of(drag.x, drag.y);
    anchor_ = point;
    if (!std::exchange(has_swiped_, true) || is_safe(way)) request(exchange, static_cast<Move>(way));
  }
  if (input.kind != Input::Kind::pointer_up) return;
  anchor_.reset();
  const Cell cell{point.x / points_per_cell, point.y / points_per_cell};
  if (!has_swiped_ && point.x >= 0 && point.y >= 0 && cell.is_inside()) tap(exchange, cell);
}

void Play::tap(const Exchange& exchange, Cell cell) {
  const Run& run = scene_.run;
  if (cell == run.place) return request(exchange, wait_move);
  const std::optional<Direction> step = first_step(run, cell);
  if (step && steps_between(cell, run.place) > 1) goal_ = cell;
  request(exchange, static_cast<Move>(step.value_or(heading_of(cell.x - run.place.x, cell.y - run.place.y))));
}

bool Play::is_safe(Direction way) const {
  const Cell next = scene_.run.place.towards(way);
  return next.is_inside() && next.is_in(scene_.run.vacant() & ~threatened(scene_.run));
}

// It goes into what was tapped, unless that is a monster, which may have come there since.
void Play::stride(const Exchange& exchange, Cell goal) {
  const Run& run = scene_.run;
  goal_.reset();
  const std::optional<Direction> step = goal == run.place ? std::nullopt : first_step(run, goal);
  if (!step) return;
  const bool arrives = run.place.towards(*step) == goal;
  if (arrives ? goal.is_in(run.well.foes() | threatened(run)) : !is_safe(*step)) return;
  if (!arrives) goal_ = goal;
  request(exchange, static_cast<Move>(*step));
}

void Play::request(const Exchange& exchange, Move move) {
  if (scene_.recovery > 0) {
    kept_ = move;
  } else if (is_legal(scene_.run, move)) {
    ++scene_.moves;
    is_clock_running_ = true;
    make(exchange, move);
  } else {
    exchange.report(Happening::refused);
  }
}

void Play::make(const Exchange& exchange, Move move) {
  Run& run = scene_.run;
  const std::pair scene_before(run.phase, run.floor);
  commit(run, move, &exchange.events);
  ++scene_.decisions;
  scene_.last_move = move;
  scene_.idle_ticks = 0;
  scene_.recovery = move_recovery;
  if (std::pair(run.phase, run.floor) == scene_before) return;
  scene_.recovery = scene_recovery;
  scene_.cursor = 0;
  is_deaf_ = true;
  is_clock_running_ = false;
  keys_.stop();
  anchor_.reset();
  goal_.reset();
}

void Play::hash_into(Hasher& hasher) const {
  hasher.add(scene_.run, scene_.ticks, scene_.moves, scene_.decisions, scene_.recovery, scene_.leisure,
             scene_.idle_ticks, scene_.cursor, scene_.guide_page);
  const BoardPoint anchor = anchor_.value_or(BoardPoint{});
  hasher.add(keys_, is_clock_running_, is_deaf_, kept_.value_or(-1), anchor_.has_value(), anchor.x, anchor.y,
             has_swiped_, goal_ ? goal_->index() : -1);
}

}  // namespace ochi::dungeon
