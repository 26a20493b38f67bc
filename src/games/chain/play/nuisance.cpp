#include <utility>

#include "games/chain/play/play.hpp"
#include "games/chain/play/tuning.hpp"

// Nuisance: sent, cancelled, received and dropped.
namespace ochi::chain {

void Play::receive(const Exchange& exchange) {
  Tray& tray = scene_.tray;
  if (tray.held == 0) tray.ticks_left = 0;
  if (tray.ticks_left == 1) tray.ready += std::exchange(tray.held, 0);
  if (tray.ticks_left > 0) --tray.ticks_left;
  for (const Attack& attack : exchange.received) {
    tray.held += std::min(attack.amount, most_nuisance_waiting - tray.total());
    if (attack.form == static_cast<int>(Delivery::ready)) tray.ready += std::exchange(tray.held, 0);
    if (attack.form == Attack::foreign_form && tray.ticks_left == 0) tray.ticks_left = foreign_hold_ticks;
    if (attack.amount > 0) exchange.report(Happening::attack_arrived);
  }
}

void Play::attack(int points, const Exchange& exchange) {
  const int price = points_per_nuisance(scene_.terms.kind == Terms::Kind::versus ? scene_.ticks : 0);
  spare_points_ += points;
  int nuisance = spare_points_ / price + (std::exchange(scene_.has_all_clear, false) ? all_clear_nuisance : 0);
  spare_points_ %= price;
  scene_.tally.sent = std::min(scene_.tally.sent + nuisance, highest_score);

  if (nuisance > 0 && scene_.tray.total() > 0) exchange.report(Happening::attack_cancelled);
  for (int* waiting : {&scene_.tray.ready, &scene_.tray.held}) {
    const int cancelled = std::min(nuisance, *waiting);
    *waiting -= cancelled;
    nuisance -= cancelled;
  }
  if (nuisance == 0) return;
  exchange.sent.push_back({nuisance, static_cast<int>(Delivery::held)});
  is_holding_attack_ = true;
}

void Play::drop_nuisance() {
  const int count = std::min(scene_.tray.ready, most_nuisance_at_once);
  scene_.tray.ready -= count;
  std::array<int, field_width> columns{0, 1, 2, 3, 4, 5};
  nuisance_random_.shuffle(columns);
  int odd_ones = count % field_width;
  for (const int x : columns) {
    const int height = scene_.field.height(x);
    int rows = count / field_width;
    // The odd ones go to columns that have room for them.
    if (odd_ones > 0 && height + rows < field_rows) {
      --odd_ones;
      ++rows;
    }
    for (int y = height; y < std::min(height + rows, field_rows); ++y) {
      scene_.field.put({x, y}, Blob::nuisance);
      scene_.drops[x][y] = field_rows - height;
    }
  }
  start_falling();
}

}  // namespace ochi::chain
