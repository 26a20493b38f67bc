#pragma once

#include "games/sevens/play/scene.hpp"

namespace ochi::sevens {

/// A match of one or more deals, tick by tick.
class Play {
 public:
  /// What the time that has passed calls for.
  struct Due {
    std::optional<Move> move{};
    bool is_next_deal = false;
  };

  Play(const Sitting& sitting, House house, int seats, std::uint64_t seed, const Opening& opening);
  /// With no cards dealt yet.
  Play(const Sitting& sitting, const Table& table) : deal_(table, {}), sitting_(sitting) {}

  void tick(const Exchange& exchange);

  // The parts of a tick, for a mirror, which is told the deals and the moves.
  Due pass_time(const Exchange& exchange);
  void begin_deal(const Deal& deal, const SevenHolders& seven_holders);
  void commit(Move move, const Exchange& exchange);
  void set_hands(const Hands& hands) { deal_ = {deal_.table(), hands}; }

  const Deal& deal() const { return deal_; }
  const Sitting& sitting() const { return sitting_; }
  bool is_choosing(int seat) const { return sitting_.phase == Phase::choosing && seat == deal_.table().turn; }
  Scene scene_for(int seat) const;

  void hash_into(Hasher& hasher) const { hasher.add(deal_, history_, sitting_, chooser_, random_, leader_, pause_); }

 private:
  void shuffle();
  void enter(Phase phase);
  void hand_out(const Exchange& exchange);
  void begin_turn(const Exchange& exchange);
  std::optional<Move> choose(const Exchange& exchange);
  void end_deal(const Exchange& exchange);
  /// Returns whether the next deal is due.
  bool show_standings(const Exchange& exchange);

  Deal deal_;
  History history_;
  Sitting sitting_;
  Chooser chooser_;
  Random random_;
  /// Those that are given and still to come.
  Shuffles shuffles_;
  /// Who had the first turn of this deal.
  int leader_ = 0;
  int pause_ = 0;
};

}  // namespace ochi::sevens
