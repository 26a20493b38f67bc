#pragma once

#include "games/match3/content/raiders.hpp"
#include "games/match3/referees/stones.hpp"

namespace ochi::match3 {

/// A ladder of enemies in real time. Side 0 is the hero, and side 1 the enemy.
struct Raid : Referee {
  static constexpr int full_health = 100;
  static constexpr int rest_healing = 60;
  /// A blow of this much damage knocks the enemy's timer back.
  static constexpr int heavy_blow = 10;
  static constexpr int knock_back_ticks = ticks_per_second;
  /// From an enemy's fall to the next one's entrance, and from that until its timer starts.
  static constexpr int interlude_ticks = 90;
  static constexpr int most_blockers = 20;

  int health = full_health;
  int enemy = 0;
  int enemy_wounds = 0;
  int strikes_made = 0;
  /// That the next strike has been prepared for.
  int wind_up = 0;
  int pause = interlude_ticks;
  Stones stones;

  const Raider& raider() const { return raiders()[enemy]; }
  int enemy_health() const { return std::max(raider().health - enemy_wounds, 0); }
  const Strike& next_strike() const { return raider().strikes[strikes_made % raider().strikes.size()]; }
  int fights_won() const { return enemy + (enemy_health() == 0 ? 1 : 0); }
  int damage_of(const Field& field, const Clear& clear, int round) const;

  Offer offer(int /*seat*/) const { return {.takes_swaps = health > 0 && enemy_health() > 0}; }
  void on_tick(const Context& context);
  void on_clear(const Context& context, const Popped& popped);
  void on_rest(const Context& context);
  void list(Entries& entries);

 private:
  void strike(const Context& context);
};

}  // namespace ochi::match3
