#pragma once

#include "games/sevens/play/scene.hpp"

namespace ochi::sevens {

/// A match of one or more deals, tick by tick.
class Play {
 public:
  /// Without `first`, the first deal is shuffled like the others.
  Play(const Sitting& sitting, House house, int seats, std::uint64_t seed, const std::optional<Deal>& first);

  void tick(const Exchange& exchange);

  const Deal& deal() const { return deal_; }
  const Sitting& sitting() const { return sitting_; }
  Scene scene_for(int seat) const;

  void hash_into(Hasher& hasher) const { hasher.add(deal_, history_, sitting_, chooser_, random_, leader_, pause_); }

 private:
  void shuffle(House house, int seats);
  void enter(Phase phase);
  void hand_out(const Exchange& exchange);
  void begin_turn(const Exchange& exchange);
  void choose(const Exchange& exchange);
  void commit(Move move, const Exchange& exchange);
  void end_deal(const Exchange& exchange);
  void show_standings(const Exchange& exchange);

  Deal deal_;
  History history_;
  Sitting sitting_;
  Chooser chooser_;
  Random random_;
  /// Who had the first turn of this deal.
  int leader_ = 0;
  int pause_ = 0;
};

}  // namespace ochi::sevens
