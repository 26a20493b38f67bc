#pragma once

#include "games/sevens/rules/table.hpp"

// The two simple ways to play. Neither passes by choice.
namespace ochi::sevens {

/// Of the cards that can be laid, those with another of the hand behind them; or all, where there are none.
constexpr Cards preferred(const Rows& rows, Cards hand) {
  const Cards playable = hand & rows.open();
  const Cards useful = playable & rows.before(hand);
  return useful != 0 ? useful : playable;
}

/// Any of `cards`; else the joker; else a pass.
inline Move habitual_move(const Table& table, Cards hand, Cards cards, Random& random) {
  if (cards != 0) return any_of(cards, random);
  const Cards places = table.joker_places(hand);
  return places != 0 ? joker_on(any_of(places, random)) : pass;
}

inline Move random_move(const Table& table, Cards hand, Random& random) {
  return habitual_move(table, hand, table.playable(hand), random);
}

inline Move blocker_move(const Table& table, Cards hand, Random& random) {
  return habitual_move(table, hand, preferred(table.rows(), hand), random);
}

}  // namespace ochi::sevens
