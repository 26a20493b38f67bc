#pragma once

#include "games/sevens/content/cast.hpp"
#include "games/sevens/play/chooser.hpp"
#include "games/sevens/play/tuning.hpp"
#include "games/sevens/rules/knowledge.hpp"

namespace ochi::sevens {

enum class Phase : std::uint8_t { dealing, choosing, showing, standings, over };

/// By suit.
using SevenHolders = std::array<int, suit_count>;

/// A seat's figures over the deals so far.
struct Tally {
  int points = 0;
  int firsts = 0;
  int passes = 0;
  int jokers = 0;
  int outs = 0;

  void hash_into(Hasher& hasher) const { hasher.add(points, firsts, passes, jokers, outs); }
};

/// What everyone knows of a match, beyond the cards.
struct Sitting {
  std::array<Character, max_seats> characters{};
  /// Several people share the screen.
  bool hides_hands = false;
  int deals = 1;
  /// From 0.
  int deal = 0;
  Phase phase = Phase::dealing;
  int phase_ticks = 0;
  int ticks = 0;
  int turns = 0;
  /// Times that the turn has gone round the table.
  int laps = 0;
  SevenHolders seven_holders{};
  std::array<Tally, max_seats> tallies{};

  /// By points, from 1. Equal points share a place.
  int place_of(int seat) const {
    return 1 + static_cast<int>(std::ranges::count_if(
                   tallies, [&](const Tally& other) { return other.points > tallies[seat].points; }));
  }
  static constexpr int tick_of_seven(int suit) { return tuning::first_seven + suit * tuning::between_sevens; }
  bool shows_seven(int suit) const { return phase != Phase::dealing || phase_ticks >= tick_of_seven(suit); }
  bool is_between_deals() const { return phase == Phase::standings || phase == Phase::over; }

  void hash_into(Hasher& hasher) const {
    hasher.add(hides_hands, deals, deal, phase, phase_ticks, ticks, turns, laps, seven_holders, tallies);
  }
};

/// What one seat sees.
struct Scene {
  Knowledge known;
  Sitting sitting;
  /// Only on its own turn.
  std::optional<Chooser> chooser;
};

}  // namespace ochi::sevens
