#pragma once

#include "games/match3/play/referee.hpp"
#include "games/match3/rules/duel.hpp"

namespace ochi::match3 {

/// Plays a duel out on the moving board. A choice is a spell's slot.
struct Fight : Referee {
  static constexpr Specials specials = Specials::wild;
  static constexpr bool takes_turns = true;
  static constexpr int falling_ticks = 100;

  Duel duel;
  /// The active side has moved, and the board has yet to settle. 0 or 1.
  int has_moved = 0;
  /// Since a side fell.
  int ticks_over = 0;

  int side() const { return duel.active; }
  bool wants_move() const { return has_moved == 0 && !duel.is_over(); }
  /// The loser has had time to fall.
  bool is_done() const { return ticks_over >= falling_ticks; }
  Offer offer(int seat) const;
  /// A shared board would give one side's hint to the other.
  static bool grant_hint(bool is_requested) { return is_requested; }

  void begin(const Build& first, const Build& second);
  void on_clear(const Context& context, const Popped& popped);
  void on_rest(const Context& context);
  void on_dead_board(const Context& context);
  void choose(const Context& context, int slot);
  std::string_view name_of_choice(int slot) const;
  void list(Entries& entries);
};

}  // namespace ochi::match3
