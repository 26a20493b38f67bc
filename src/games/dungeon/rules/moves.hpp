#pragma once

#include "games/dungeon/rules/cards.hpp"

namespace ochi::dungeon {

// Moves 0 to 3 are the four of `Direction`.
inline constexpr Move wait_move = direction_count;
inline constexpr Move skill_move = wait_move + 1;
inline constexpr Move first_card_move = skill_move + 1;
inline constexpr int move_count = first_card_move + most_cards;

using Moves = InlineVector<Move, first_card_move>;

/// None once the run is over.
Moves legal_moves(const Run& run);
bool is_legal(const Run& run, Move move);

/// Plays a legal move out, and adds what happened to `events` unless that is null.
void commit(Run& run, Move move, std::vector<Event>* events = nullptr);

/// Gives the run a new well, as the stairs do.
void lay_floor(Run& run);

}  // namespace ochi::dungeon
