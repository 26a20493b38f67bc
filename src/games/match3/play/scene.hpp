#pragma once

#include <variant>

#include "games/match3/referees/battle.hpp"
#include "games/match3/referees/classic.hpp"
#include "games/match3/referees/poker.hpp"
#include "games/match3/referees/quest.hpp"
#include "games/match3/referees/raid.hpp"
#include "games/match3/referees/timed.hpp"
#include "games/match3/referees/versus.hpp"
#include "games/match3/referees/zoo.hpp"

namespace ochi::match3 {

using AnyReferee = std::variant<Classic, Zen, Timed, Zoo, Poker, Versus, Raid, Quest, Battle>;

/// All of play but its random numbers.
struct Scene {
  static constexpr int no_hint = -1;

  AnyReferee referee;
  Gems gems{};
  /// By seat, or by side.
  std::array<Hand, 2> hands{};
  std::array<Tally, 2> tallies{};
  States states{};
  int ticks = 0;
  /// Grows with every move that is taken.
  int decisions = 0;
  Move last_move = 0;
  /// A swap's number.
  int hint = no_hint;
  /// The seat that looks at it.
  int viewer = 0;

  template <class Visit>
  auto ask(Visit visit) const {
    return std::visit(visit, referee);
  }
  int side() const {
    return ask([](const auto& rules) { return rules.side(); });
  }
  int level() const {
    return ask([&](const auto& rules) { return rules.level(tallies[0]); });
  }
  /// Null in a mode without duels.
  const Fight* fight() const {
    if (const auto* quest = std::get_if<Quest>(&referee)) return quest;
    return std::get_if<Battle>(&referee);
  }
  bool is_over() const { return states != States{}; }

  /// With nothing open while the board must settle first.
  Offer offer(int seat) const {
    Offer offer = ask([&](const auto& rules) { return rules.offer(seat); });
    const bool must_wait = !gems.is_at_rest() && ask([](const auto& rules) { return rules.takes_turns; });
    if (must_wait || is_over()) {
      offer.takes_swaps = false;
      offer.open = 0;
    }
    return offer;
  }

  /// What a saved game holds, beside the field.
  void list(Entries& entries) {
    tallies[0].list(entries);
    entries.number("ticks", ticks, 0, highest_score);
    std::visit([&](auto& rules) { rules.list(entries); }, referee);
  }
};

}  // namespace ochi::match3
