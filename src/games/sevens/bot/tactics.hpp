#pragma once

#include "games/sevens/rules/table.hpp"

namespace ochi::sevens {

/// What each kind of move is worth to a player. A card is "wanted" if it is a rival's and lies in the way of one's own,
/// and "freed" if it is a rival's and lies past all of one's own.
struct Temper {
  /// A card with wanted cards behind it.
  int opener;
  int opener_per_wanted;
  int opener_per_freed;
  /// Where the very next card is one's own.
  int opener_in_run;
  /// A card that frees nobody yet.
  int idle;
  int idle_per_freed;
  /// Where no rival's card is left on its side.
  int idle_at_end;
  /// A card that helps only rivals.
  int gate;
  int gate_per_freed;
  /// For each freed card, again, while some rival has no pass left.
  int mercy;
  /// The joker on a wanted card.
  int joker;
  int joker_per_wanted;
  int joker_on_opening;
  int joker_per_freed;
  int joker_per_card;
  /// The joker when no card is wanted.
  int spare_joker;
  int pass;
  int pass_per_pass_left;
  int pass_per_wanted;
  int pass_per_card;
  /// For each card by which the shortest rival hand is longer than one's own.
  int pass_per_lead;
  /// For each pass that the rival who has most has left.
  int pass_per_rival_pass;
  /// When no card is wanted.
  int pass_when_clear;
  /// While some rival has no pass left.
  int pass_to_oust;
  /// For each open card that is a rival's.
  int pass_per_opening;
};

/// The best move by the temper's values, for the seat whose turn it is.
Move tactical_move(const Table& table, Cards hand, const Temper& temper);

}  // namespace ochi::sevens
