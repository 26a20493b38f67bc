#include "games/link/play/play.hpp"

#include <cstdlib>

#include "games/link/rules/bowl.hpp"

namespace ochi::link {
namespace {

using Phase = Scene::Phase;

constexpr int jet_radius = 150;
/// Above this the wind has no force, so the fan does not hold toys up against the lid.
constexpr int jet_top = -40;
constexpr int jet_speed = 19;
/// A fall that slows by this much in a tick is heard.
constexpr int bump_speed = 11;
constexpr int seconds_counted_aloud = 5;

/// Returns whether it has just run out.
bool count_down(int& ticks) {
  if (ticks == 0) return false;
  return --ticks == 0;
}

}  // namespace

Play::Play(const Position& start, Terms terms, std::uint64_t seed, Physics& physics) : supply_(seed), wind_(seed, 2) {
  scene_.terms = terms;
  scene_.heap = start.heap;
  scene_.earned = start.earned;
  scene_.earned.charge = std::min(start.earned.charge, skill_cost(terms.character));
  if (free_slots(start.heap) == 0) supply_.fill(scene_.heap, physics);
  for_each_slot(free_slots(start.heap), [&](int slot) { physics.place(slot, start.heap[slot]); });
  scene_.is_resting = physics.is_resting();
}

void Play::tick(const Exchange& exchange, Physics& physics) {
  if (scene_.phase == Phase::over) return;
  ++scene_.ticks;
  if (scene_.phase == Phase::playing) obey(exchange.controls[0], exchange);
  if (scene_.ticks % ticks_per_beat == 0) beat(exchange, physics);
  move_toys(exchange, physics);
  if (scene_.phase == Phase::playing) pass_time(exchange);
}

void Play::beat(const Exchange& exchange, Physics& physics) {
  supply_.pour(scene_.heap, physics);
  burn_fuses(exchange, physics);
  if (scene_.gust_beats_left > 0) blow(physics);
  if (scene_.phase == Phase::closing) return close(exchange);

  const bool is_dry =
      scene_.gust_beats_left == 0 && count_bits(free_slots(scene_.heap)) == slot_count && !scene_.links().has_chain();
  scene_.dry_beats = is_dry ? scene_.dry_beats + 1 : 0;
  if (scene_.dry_beats >= patience_beats) start_gust(true, exchange);
}

void Play::burn_fuses(const Exchange& exchange, Physics& physics) {
  for (int slot = 0; slot < slot_count; ++slot) {
    Toy& toy = scene_.heap[slot];
    if (!count_down(toy.fuse)) continue;
    if (is_toy(toy.kind)) exchange.report(Happening::popped, {packed(toy.place), static_cast<int>(toy.kind), toy.rank});
    toy = toy.remains();
    if (toy.exists()) exchange.report(Happening::bomb_made, {slot});
    physics.place(slot, toy);
  }
}

void Play::start_gust(bool is_unasked, const Exchange& exchange) {
  scene_.gust_beats_left = gust_beats;
  scene_.dry_beats = 0;
  // From each side in turn, which turns the heap over.
  jet_ = (jet_ > 0 ? -1 : 1) * wind_.between(60, 220);
  exchange.report(Happening::fanned, {is_unasked ? 1 : 0, jet_});
}

void Play::blow(Physics& physics) {
  --scene_.gust_beats_left;
  const auto is_in_jet = [&](const Toy& toy) {
    return std::abs(toy.place.x - jet_) <= jet_radius && toy.place.y > jet_top;
  };
  for_each_slot(slots_where(scene_.heap, is_in_jet), [&](int slot) {
    const int across = wind_.between(-6, 6);
    physics.throw_toy(slot, {across, wind_.between(-jet_speed, 4 - jet_speed)});
  });
}

void Play::close(const Exchange& exchange) {
  if (std::ranges::any_of(scene_.heap, &Toy::fuse) || !count_down(closing_beats_left_)) return;
  const Slots bombs = slots_where(scene_.heap, [](const Toy& toy) { return is_bomb(toy.kind); });
  if (bombs != 0) {
    strike(lowest_bit(bombs), scene_.heap[lowest_index(bombs)].place, exchange);
    closing_beats_left_ = closing_beats;
  } else if (count_bits(free_slots(scene_.heap)) < slot_count ||
             std::ranges::any_of(scene_.heap, [](const Toy& toy) { return !toy.motion.is_within(bump_speed / 2); })) {
    // The last picture has no toy in mid-air.
    closing_beats_left_ = 1;
  } else {
    scene_.phase = Phase::over;
  }
}

void Play::move_toys(const Exchange& exchange, Physics& physics) {
  std::array<int, slot_count> falls{};
  std::ranges::transform(scene_.heap, falls.begin(), [](const Toy& toy) { return toy.motion.y; });
  physics.step(scene_.heap);
  scene_.is_resting = physics.is_resting();
  for (int slot = 0; slot < slot_count; ++slot) {
    const int slowing = falls[slot] - std::max(scene_.heap[slot].motion.y, 0);
    if (slowing >= bump_speed) exchange.report(Happening::bumped, {slot, slowing});
  }
}

void Play::pass_time(const Exchange& exchange) {
  Earnings& earned = scene_.earned;
  ++scene_.ticks_since_move;
  count_down(scene_.hint_ticks);
  count_down(earned.far_reach_ticks);
  // The time that a long chain takes to draw must not cost the combo.
  if (scene_.hand.chain.size() < shortest_chain && count_down(earned.combo_ticks)) earned.combo = 0;
  if (count_down(earned.fever_ticks)) exchange.report(Happening::fever_ended);
  if (!scene_.terms.has_clock) return;

  if (count_down(scene_.ticks_left)) {
    scene_.phase = Phase::closing;
    release(exchange);
    scene_.hand = {};
    exchange.report(Happening::time_up);
  } else if (const int seconds = scene_.ticks_left / ticks_per_second;
             seconds <= seconds_counted_aloud && scene_.ticks_left % ticks_per_second == 0) {
    exchange.report(Happening::ticked, {seconds});
  }
}

const char* Play::broken_invariant() const {
  const Chain& chain = scene_.hand.chain;
  if (count_bits(slots_of(chain)) != chain.size()) return "a toy is twice in the chain";
  for (const int slot : chain) {
    const Toy& toy = scene_.heap[slot];
    if (!toy.is_free() || !is_toy(toy.kind) || toy.kind != scene_.heap[chain[0]].kind)
      return "the chain has a stranger";
  }
  if (scene_.is_resting && !is_held_up(scene_.heap)) return "a toy rests in mid-air";
  return fault_in(scene_.heap);
}

}  // namespace ochi::link
