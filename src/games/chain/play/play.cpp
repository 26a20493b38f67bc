#include "games/chain/play/play.hpp"

#include <utility>

#include "games/chain/play/tuning.hpp"
#include "games/chain/rules/scoring.hpp"

namespace ochi::chain {

Play::Play(const Position& start, const Terms& terms, std::uint64_t seed)
    : supply_(start.pairs, terms.palette, seed), nuisance_random_(seed, nuisance_stream) {
  scene_.terms = terms;
  scene_.level = terms.kind == Terms::Kind::endless || terms.kind == Terms::Kind::versus ? 1 : 0;
  scene_.tray.ready = start.nuisance_waiting;
  for (int blob = 0; blob < terms.handicap_rows * field_width; ++blob)
    scene_.field.stack(blob % field_width, Blob::nuisance);
  Field loose = scene_.field;
  for_each_blob(start.field, [&](Cell cell, Blob blob) {
    if (const int y = cell.y + terms.handicap_rows; y < field_rows) loose.put({cell.x, y}, blob);
  });
  fill_previews();
  let_fall(loose);
  if (loose.is_settled() && find_pop(loose).blobs == 0) spawn();
}

void Play::fill_previews() {
  const bool is_puzzle = scene_.terms.kind == Terms::Kind::puzzle;
  while (is_puzzle ? supply_.has_set_pairs() && !scene_.next.full() : scene_.next.size() < preview_count)
    scene_.next.push_back(supply_.take());
}

void Play::spawn() {
  scene_.pair = FallingPair(scene_.next.take_front(), scene_.level > 0);
  fill_previews();
  soft_ticks_ = 0;
  enter(Phase::steering, 0);
}

void Play::enter(Phase phase, int length) {
  scene_.phase = phase;
  scene_.phase_tick = 0;
  scene_.phase_length = length;
}

void Play::tick(const Exchange& exchange) {
  if (scene_.is_over()) return;
  ++scene_.phase_tick;
  if (++scene_.ticks % ticks_per_level == 0 && scene_.terms.kind == Terms::Kind::endless) {
    ++scene_.level;
    exchange.report(Happening::sped_up);
  }
  receive(exchange);
  shift_.start_tick();
  for (const Input& input : exchange.controls[0].inputs) read(input, exchange);
  shift_.catch_up(exchange.controls[0]);
  if (scene_.phase == Phase::steering) {
    steer(exchange);
  } else if (scene_.phase_tick >= scene_.phase_length) {
    finish_phase(exchange);
  }
  if (scene_.phase == Phase::falling && scene_.phase_length - scene_.phase_tick == bounce_ticks) {
    exchange.report(Happening::landed, {turn_ == Turn::nuisance_fallen});
  }
}

void Play::lock() {
  const Pose pose = scene_.pair.pose();
  Field loose = scene_.field;
  loose.put(pose.pivot, scene_.pair.colours().pivot);
  loose.put(pose.child(), scene_.pair.colours().child);
  Cells fresh;
  for (const Cell cell : {pose.pivot, pose.child()}) fresh.columns[cell.x] |= row_bit(cell.y);
  turn_ = Turn::pair_placed;
  let_fall(loose, fresh);
}

void Play::let_fall(const Field& loose, const Cells& fresh) {
  scene_.field = settled(loose);
  scene_.drops = {};
  Heights filled{};
  for_each_blob(loose, [&](Cell cell, Blob /*blob*/) {
    const int y = filled[cell.x]++;
    if (y < field_rows && (y < cell.y || fresh.contains(cell))) scene_.drops[cell.x][y] = cell.y - y;
  });
  start_falling();
}

void Play::start_falling() {
  int longest = -1;
  for (const auto& column : scene_.drops) {
    for (const auto& rows : column) longest = rows ? std::max<int>(longest, *rows) : longest;
  }
  enter(Phase::falling, longest < 0 ? 1 : ticks_to_fall(longest) + bounce_ticks);
}

void Play::finish_phase(const Exchange& exchange) {
  if (scene_.phase == Phase::popping) {
    for_each_blob(scene_.field, [&](Cell cell, Blob blob) {
      if (scene_.pop.gone.contains(cell)) exchange.report(Happening::burst, {cell.x, cell.y, static_cast<int>(blob)});
    });
    Field loose = scene_.field;
    loose.remove(std::exchange(scene_.pop, {}).gone);
    let_fall(loose);
    return;
  }
  scene_.drops = {};
  scene_.pop = find_pop(scene_.field);
  if (scene_.pop.blobs > 0) {
    start_pop(exchange);
    return;
  }
  if (std::exchange(scene_.is_chaining, false)) end_chain(exchange);
  end_turn(exchange);
}

void Play::start_pop(const Exchange& exchange) {
  Outcome& chain = scene_.chain;
  if (!std::exchange(scene_.is_chaining, true)) chain = {};
  const int points = link_points(++chain.chain, scene_.pop.blobs, scene_.pop.bonus);
  chain.score += points;
  Tally& tally = scene_.tally;
  tally.popped += scene_.pop.blobs;
  tally.best_chain = std::max(tally.best_chain, chain.chain);
  tally.best_chain_score = std::max(tally.best_chain_score, chain.score);
  add_points(points);
  exchange.report(Happening::popping, {chain.chain, points});
  attack(points, exchange);
  enter(Phase::popping, pop_ticks);
}

void Play::end_chain(const Exchange& exchange) {
  if (std::exchange(is_holding_attack_, false)) exchange.sent.push_back({0, static_cast<int>(Delivery::ready)});
  if (!scene_.field.is_empty()) return;
  scene_.has_all_clear = true;
  ++scene_.tally.all_clears;
  exchange.report(Happening::all_clear);
}

void Play::end_turn(const Exchange& exchange) {
  if (turn_ == Turn::pair_placed && scene_.tray.ready > 0) {
    turn_ = Turn::nuisance_fallen;
    drop_nuisance();
    return;
  }
  // A pair counts once its turn is played out, so that an undo comes back to a pair in play.
  scene_.tally.pairs += std::exchange(turn_, Turn::not_begun) != Turn::not_begun ? 1 : 0;
  if (scene_.terms.goal > 0 && scene_.tally.best_chain >= scene_.terms.goal) {
    enter(Phase::finished, 0);
  } else if (is_lost(scene_.field) || scene_.next.empty()) {
    exchange.report(Happening::lost);
    enter(Phase::lost, 0);
  } else {
    exchange.report(Happening::appeared);
    spawn();
  }
}

void Play::add_points(int points) { scene_.tally.score = std::min(scene_.tally.score + points, highest_score); }

const char* Play::broken_invariant() const {
  const Heights heights = scene_.field.heights();
  if (!scene_.field.is_settled() || std::ranges::max(heights) > field_rows)
    return "a blob is in the air, or above the hidden row";
  if (scene_.tray.ready < 0 || scene_.tray.held < 0) return "less than no nuisance waits";
  if (scene_.phase != Phase::steering) return nullptr;
  const Pose pose = scene_.pair.pose();
  if (find_pop(scene_.field).blobs > 0) return "a pair is in play over a field that should pop";
  const bool is_free = pose.placement().is_inside() && pose.pivot.y < field_rows &&
                       pose.pivot.y >= resting_row(heights, pose.placement());
  return is_free ? nullptr : "the pair is in a wall, in a blob or too high";
}

void Play::hash_into(Hasher& hasher) const {
  hasher.add(scene_, supply_, nuisance_random_, shift_, gestures_, soft_ticks_, spare_points_, is_holding_attack_,
             turn_);
}

}  // namespace ochi::chain
