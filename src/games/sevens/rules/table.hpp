#pragma once

#include <vector>

#include "core/hash.hpp"
#include "games/sevens/rules/rows.hpp"
#include "match/board.hpp"

namespace ochi::sevens {

inline constexpr int fewest_players = 3;
inline constexpr int most_passes = 5;
inline constexpr int most_deals = 10;

// A move is a card's own number, the joker on a place, or a pass.
constexpr Move joker_on(Card place) { return card_codes + place; }
inline constexpr Move pass = 2 * card_codes;
constexpr bool is_plain(Move move) { return move < card_codes; }
constexpr Card place_of(Move move) { return move % card_codes; }

/// The rules that differ from house to house.
struct House {
  std::uint8_t passes = 3;
  bool has_joker = true;
  /// The joker goes only where a card could be laid.
  bool joker_needs_opening = false;
  /// Its player's card just beyond it is laid with it.
  bool joker_takes_partner = false;
  bool joker_finish_is_foul = false;
  bool has_tunnel = false;

  Cards cards() const { return pack | (has_joker ? only(joker) : 0); }
  void hash_into(Hasher& hasher) const {
    hasher.add(passes, has_joker, joker_needs_opening, joker_takes_partner, joker_finish_is_foul, has_tunnel);
  }
};

/// What all can see of a player.
struct Chair {
  std::uint8_t cards = 0;
  std::uint8_t passes_left = 0;
  /// From 1, or zero while they play.
  std::uint8_t place = 0;
  bool is_out = false;

  bool is_playing() const { return place == 0; }
  void hash_into(Hasher& hasher) const { hasher.add(cards, passes_left, place, is_out); }
};

/// All of a deal that is open to everyone.
struct Table {
  House house;
  Cards laid = sevens_of_all;
  std::array<Chair, max_seats> chairs{};
  int seats = 0;
  int turn = 0;
  std::uint8_t finishers = 0;
  std::uint8_t losers = 0;
  bool joker_has_left = false;

  Rows rows() const { return {laid, house.has_tunnel}; }
  bool is_over() const { return finishers + losers == seats; }
  int points_of(int seat) const { return seats - chairs[seat].place; }

  Cards playable(Cards hand) const { return hand & rows().open(); }
  Cards joker_places(Cards hand) const {
    if (!has(hand, joker)) return 0;
    return (house.joker_needs_opening ? rows().open() : pack & ~laid) & ~hand;
  }
  /// The card that would be laid along with the joker, if any.
  Cards partner_at(Card place, Cards hand) const { return house.joker_takes_partner ? rows().beyond(place) & hand : 0; }
  bool is_foul(Card place, Cards hand) const {
    return house.joker_finish_is_foul && hand == (only(joker) | partner_at(place, hand));
  }

  bool allows(Move move, Cards hand) const {
    if (move < 0 || move >= pass) return move == pass;
    return has(is_plain(move) ? playable(hand) : joker_places(hand), place_of(move));
  }
  std::vector<Move> moves(Cards hand) const {
    std::vector<Move> all;
    for (const Card card : Each{playable(hand)}) all.push_back(card);
    for (const Card place : Each{joker_places(hand)}) all.push_back(joker_on(place));
    all.push_back(pass);
    return all;
  }

  void hash_into(Hasher& hasher) const {
    hasher.add(house, laid, chairs, seats, turn, finishers, losers, joker_has_left);
  }
};

}  // namespace ochi::sevens
