#pragma once

#include "core/inline_vector.hpp"
#include "games/sevens/rules/deal.hpp"

namespace ochi::sevens {

/// A turn, as everyone saw it.
struct Turn {
  static constexpr std::int8_t none = -1;

  Cards laid_before = 0;
  std::int16_t move = pass;
  std::int8_t seat = 0;
  /// Who had the card on whose place the joker was laid.
  std::int8_t holder = none;
  std::int8_t partner = none;

  void hash_into(Hasher& hasher) const { hasher.add(laid_before, move, seat, holder, partner); }
};

/// Each turn lays a card, uses a pass or puts someone out.
inline constexpr int most_turns = count(pack & ~sevens_of_all) + max_seats * (most_passes + 1);
using History = InlineVector<Turn, most_turns>;

/// All that one seat knows of a deal. It has room for one hand only, and bots are given nothing else.
struct Knowledge {
  Table table;
  History history;
  int seat = onlooker;
  Cards hand = 0;
};

inline Knowledge knowledge_of(const Deal& deal, const History& history, int seat) {
  return {deal.table(), history, seat, seat == onlooker ? 0 : deal.hand(seat)};
}

template <class Sink = Unheard>
void play_and_record(Deal& deal, History& history, Move move, Sink sink = {}) {
  Turn turn{deal.table().laid, static_cast<std::int16_t>(move), static_cast<std::int8_t>(deal.table().turn)};
  deal.play(move, [&](Happening what, int seat, int value) {
    if (what == Happening::forced) turn.holder = static_cast<std::int8_t>(seat);
    if (what == Happening::partner_laid) turn.partner = static_cast<std::int8_t>(value);
    sink(what, seat, value);
  });
  history.push_back(turn);
}

}  // namespace ochi::sevens
