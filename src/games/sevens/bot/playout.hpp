#pragma once

#include "games/sevens/bot/guess.hpp"
#include "games/sevens/bot/tactics.hpp"

namespace ochi::sevens {

/// A guessed deal, on which moves can be played out with the same luck.
class Playout {
 public:
  /// Shifts the guess. It must be the turn of the seat that guesses.
  static Playout next(const Table& table, Guess& guess, Random& random);

  /// The place that the seat comes to, from 1. Everyone goes by their own hand alone, so no plan rests on seeing the
  /// guessed cards. Cunning players have `temper`.
  int place_after(Move move, const Temper& temper) const;

 private:
  using Styles = std::array<Style, max_seats>;

  Playout(const Deal& deal, const Styles& styles, Random luck) : deal_(deal), styles_(styles), luck_(luck) {}

  Deal deal_;
  Styles styles_;
  Random luck_;
};

}  // namespace ochi::sevens
