#include "games/dungeon/rules/moves.hpp"

#include "games/dungeon/rules/turn.hpp"

namespace ochi::dungeon {

Moves legal_moves(const Run& run) {
  Moves moves;
  if (run.phase == Phase::exploring) {
    for (Move way = 0; way < direction_count; ++way) {
      if (run.place.towards(static_cast<Direction>(way)).is_inside()) moves.push_back(way);
    }
    moves.push_back(wait_move);
    if (run.charge == run.full_charge()) moves.push_back(skill_move);
    return moves;
  }
  const Cards cards = cards_of(run);
  for (int index = 0; index < cards.size(); ++index) {
    if (cards[index].is_within(run.gems)) moves.push_back(first_card_move + index);
  }
  return moves;
}

bool is_legal(const Run& run, Move move) { return std::ranges::contains(legal_moves(run), move); }

void commit(Run& run, Move move, std::vector<Event>* events) {
  Turn turn{run, events};
  if (move >= first_card_move) return take_card(turn, move - first_card_move);
  const int floor = run.floor;
  add_to(run.tally.turns, 1);
  if (move == wait_move) {
    turn.report(Happening::waited);
  } else if (move == skill_move) {
    use_skill(turn);
  } else {
    walk(turn, static_cast<Direction>(move));
  }
  // Opening a chest or taking the door ends the turn at once.
  if (run.phase != Phase::exploring || run.floor != floor) return;
  let_foes_act(turn);
  if (run.is_over()) return;
  age_hero(turn);
  let_things_fall(turn);
  const int unrest = run.unrest();
  add_to(run.floor_turns, 1);
  if (run.unrest() > unrest) turn.report(Happening::unrest_grew);
  supply(turn);
}

void lay_floor(Run& run) {
  Turn turn{run};
  enter_floor(turn, run.floor);
}

}  // namespace ochi::dungeon
