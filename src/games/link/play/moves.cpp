// What chains, bombs, skills and the fan do, and what they earn.
#include <utility>

#include "games/link/play/play.hpp"
#include "games/link/rules/blast.hpp"
#include "games/link/rules/scoring.hpp"

namespace ochi::link {
namespace {

/// How far a blast spreads in a beat.
constexpr int blast_speed = 130;

void add_up(int& total, int more) { total = std::min(total + more, most_points); }

}  // namespace

// It counts at once, so that the next chain can be drawn while these toys pop.
void Play::release(const Exchange& exchange) {
  const Chain chain = std::exchange(scene_.hand.chain, {});
  if (chain.empty()) return;
  if (chain.size() < shortest_chain) {
    ++scene_.attempts;
    return exchange.report(Happening::refused);
  }
  const Slots toys = slots_of(chain);
  const int worth = worth_of(scene_.heap, toys);
  light_fuses(scene_.heap, chain, scene_.terms.has_clock);
  scene_.earned.best_chain = std::max(scene_.earned.best_chain, worth);
  earn(toys, chain_points(worth), scene_.heap[last_of(chain)].place, worth, exchange);
  charge(toys, exchange);
  count_move({Act::chain, chain[0], chain.size(), worth});
}

void Play::strike(Slots struck, Point centre, const Exchange& exchange) {
  const Blast blast = blast_of(scene_.heap, struck);
  for_each_slot(blast.toys, [&](int slot) {
    Toy& toy = scene_.heap[slot];
    toy.rank = (toy.place - centre).length() / blast_speed;
    toy.fuse = toy.rank + 1;
  });
  for_each_slot(blast.bombs, [&](int slot) {
    Toy& bomb = scene_.heap[slot];
    bomb.fuse = 1;
    add_up(scene_.earned.bombs, 1);
    exchange.report(Happening::exploded, {packed(bomb.place), static_cast<int>(bomb.kind)});
    if (gives_time(bomb.kind)) add_time(time_bomb_ticks, exchange);
  });
  if (blast.toys != 0) earn(blast.toys, blast.points, centre, 0, exchange);
  // What a skill itself clears does not charge the next.
  charge(blast.toys & ~struck, exchange);
}

void Play::use_skill(const Exchange& exchange) {
  if (!scene_.is_charged()) return exchange.report(Happening::refused);
  const Kind character = scene_.terms.character;
  release(exchange);
  scene_.earned.charge = 0;
  exchange.report(Happening::skill_used, {static_cast<int>(character)});
  const Slots targets = skill_targets(scene_.heap, character);
  if (character == Kind::owl) {
    scene_.earned.far_reach_ticks = far_reach_length;
  } else if (character == Kind::fox || character == Kind::penguin) {
    strike(targets, character == Kind::fox ? firework.centre : Point{0, 2 * tide_line}, exchange);
  } else {
    for_each_slot(targets, [&](int slot) {
      scene_.heap[slot].kind = character == Kind::frog ? Kind::frog : Kind::bomb;
      exchange.report(Happening::changed, {packed(scene_.heap[slot].place), slot});
    });
  }
  count_move({Act::skill});
}

void Play::use_fan(const Exchange& exchange) {
  if (scene_.gust_beats_left > 0) return;
  start_gust(false, exchange);
  count_move({Act::fan});
}

void Play::earn(Slots toys, int points, Point place, int chain_worth, const Exchange& exchange) {
  Earnings& earned = scene_.earned;
  const int worth = worth_of(scene_.heap, toys);
  add_up(earned.combo, 1);
  earned.combo_ticks = combo_length;
  earned.best_combo = std::max(earned.best_combo, earned.combo);
  const int gain = with_bonuses(points, earned.combo, scene_.is_fever());
  add_up(earned.score, gain);
  add_up(earned.cleared, worth);
  exchange.report(Happening::scored, {packed(place), gain, chain_worth});

  if (scene_.is_fever() || scene_.phase != Scene::Phase::playing) return;
  earned.heat += worth;
  if (earned.heat < toys_per_fever) return;
  earned.heat = 0;
  earned.fever_ticks = fever_length;
  add_up(earned.fevers, 1);
  exchange.report(Happening::fever_began);
  add_time(fever_extra_ticks, exchange);
}

void Play::charge(Slots toys, const Exchange& exchange) {
  if (scene_.is_charged()) return;
  const Kind character = scene_.terms.character;
  const Slots own = toys & slots_where(scene_.heap, [&](const Toy& toy) { return toy.kind == character; });
  scene_.earned.charge = std::min(scene_.earned.charge + worth_of(scene_.heap, own), skill_cost(character));
  if (scene_.is_charged()) exchange.report(Happening::charged);
}

void Play::add_time(int ticks, const Exchange& exchange) {
  ticks = std::min(ticks, most_extra_ticks - extra_ticks_);
  if (ticks == 0 || !scene_.terms.has_clock || scene_.phase != Scene::Phase::playing) return;
  extra_ticks_ += ticks;
  scene_.ticks_left += ticks;
  exchange.report(Happening::time_added, {ticks});
}

void Play::count_move(Deed deed) {
  scene_.last_deed = deed;
  ++scene_.moves;
  ++scene_.attempts;
  scene_.ticks_since_move = 0;
  scene_.hint_ticks = 0;
}

}  // namespace ochi::link
