#include "games/sevens/bot/playout.hpp"

#include "games/sevens/bot/habits.hpp"

namespace ochi::sevens {

Playout Playout::next(const Table& table, Guess& guess, Random& random) {
  guess.shift(random);
  Styles styles{};
  for (int seat = 0; seat < table.seats; ++seat) {
    styles[seat] = seat == table.turn ? Style::cunning : guess.style_of(seat, random);
  }
  return {Deal(table, guess.hands()), styles, Random(random.next())};
}

int Playout::place_after(Move move, const Temper& temper) const {
  Deal deal = deal_;
  Random random = luck_;
  const Table& table = deal.table();
  const int seat = table.turn;
  for (deal.play(move); table.chairs[seat].is_playing();) {
    const Cards hand = deal.hand_in_turn();
    const Style style = styles_[table.turn];
    deal.play(style == Style::careless   ? random_move(table, hand, random)
              : style == Style::blocking ? blocker_move(table, hand, random)
                                         : tactical_move(table, hand, temper));
  }
  return table.chairs[seat].place;
}

}  // namespace ochi::sevens
