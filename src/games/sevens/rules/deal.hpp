#pragma once

#include <optional>

#include "core/inline_vector.hpp"
#include "games/sevens/rules/happening.hpp"
#include "games/sevens/rules/table.hpp"

namespace ochi::sevens {

using Hands = std::array<Cards, max_seats>;

/// A sink that costs nothing.
struct Unheard {
  void operator()(Happening /*what*/, int /*seat*/, int /*value*/) const {}
};

/// One deal, with every hand. A sink is called as `sink(happening, seat, value)`.
class Deal {
 public:
  Deal() = default;
  /// The start of play. Sevens go to the table, and whoever had the seven of diamonds is first.
  Deal(House house, int seats, const Hands& dealt);
  /// One under way. The hands must fit the table.
  Deal(const Table& table, const Hands& hands) : table_(table), hands_(hands) {}

  const Table& table() const { return table_; }
  Cards hand(int seat) const { return hands_[seat]; }
  Cards hand_in_turn() const { return hands_[table_.turn]; }

  /// The move must be allowed to the seat whose turn it is.
  template <class Sink = Unheard>
  void play(Move move, Sink sink = {}) {
    const int seat = table_.turn;
    if (is_plain(move)) {
      lay(seat, move, Happening::laid, sink);
      if (hands_[seat] == 0) finish(seat, Happening::finished, sink);
    } else if (move != pass) {
      play_joker(seat, place_of(move), sink);
    } else if (table_.chairs[seat].passes_left > 0) {
      sink(Happening::passed, seat, --table_.chairs[seat].passes_left);
    } else {
      put_out(seat, Happening::went_out, sink);
    }
    if (table_.is_over()) return;
    do {
      table_.turn = table_.turn + 1 == table_.seats ? 0 : table_.turn + 1;
    } while (!table_.chairs[table_.turn].is_playing());
    if (table_.finishers + table_.losers + 1 == table_.seats) finish(table_.turn, Happening::left_last, sink);
  }

  /// Names a rule that the state breaks, or is null.
  const char* broken_invariant() const;
  void hash_into(Hasher& hasher) const { hasher.add(table_, hands_); }

 private:
  void take_from(int seat, Card card) {
    hands_[seat] ^= only(card);
    --table_.chairs[seat].cards;
  }

  template <class Sink>
  void lay(int seat, Card card, Happening how, Sink& sink) {
    take_from(seat, card);
    table_.laid |= only(card);
    sink(how, seat, card);
  }

  template <class Sink>
  void finish(int seat, Happening how, Sink& sink) {
    table_.chairs[seat].place = ++table_.finishers;
    sink(how, seat, table_.finishers);
  }

  template <class Sink>
  void put_out(int seat, Happening how, Sink& sink) {
    Chair& chair = table_.chairs[seat];
    chair.place = static_cast<std::uint8_t>(table_.seats - table_.losers++);
    chair.is_out = true;
    sink(how, seat, chair.place);
    for (const Card card : Each{hands_[seat] & pack}) lay(seat, card, Happening::spilled, sink);
    if (hands_[seat] == 0) return;
    take_from(seat, joker);
    table_.joker_has_left = true;
  }

  // Where both players lay their last cards, the joker's was down first.
  template <class Sink>
  void play_joker(int seat, Card place, Sink& sink) {
    const bool is_foul = table_.is_foul(place, hands_[seat]);
    const Cards partner = table_.partner_at(place, hands_[seat]);
    take_from(seat, joker);
    sink(Happening::joker_laid, seat, place);
    if (partner != 0) lay(seat, first_of(partner), Happening::partner_laid, sink);
    if (is_foul) {
      put_out(seat, Happening::fouled, sink);
    } else if (hands_[seat] == 0) {
      finish(seat, Happening::finished, sink);
    }

    int holder = 0;
    while (!has(hands_[holder], place)) ++holder;
    lay(holder, place, Happening::forced, sink);
    if (hands_[holder] == 0) {
      table_.joker_has_left = true;
      finish(holder, Happening::finished, sink);
    } else {
      hands_[holder] |= only(joker);
      ++table_.chairs[holder].cards;
      sink(Happening::joker_taken, holder, place);
    }
  }

  Table table_;
  Hands hands_{};
};

/// The hands of several deals, with their sevens.
using Shuffles = InlineVector<Hands, most_deals>;

/// What a starting position decides. The seed decides the rest.
struct Opening {
  std::optional<Deal> under_way{};
  Shuffles shuffles{};
};

/// Shuffles `cards` and deals them round the seats from `first` to `last`. Chance picks who gets the odd cards.
void deal_out(Cards cards, int first, int last, Hands& hands, Random& random);
Hands shuffled_hands(House house, int seats, Random& random);

}  // namespace ochi::sevens
