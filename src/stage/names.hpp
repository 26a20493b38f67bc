#pragma once

#include <string>

#include "draw/paint.hpp"
#include "match/match.hpp"

namespace ochi {

/// Such as "CPU 3" or a nickname, for any player but a person here.
std::string label_name(const Game& game, std::string_view player, Language language);
/// Also "You", or "Player 2" where several people play.
std::string seat_name(const Setup& setup, const Game& game, int seat, Language language);
/// Such as "You vs CPU 3" or, for one seat, the mode.
std::string line_up_text(const Setup& setup, Catalogue catalogue, Language language);
/// Of the round that has just ended.
Text solo_outcome(const Match& match);
/// Its mode's name, or its stage's.
Text title_of(const Match& match);
/// Such as "You win!", of a match that has ended.
std::string outcome_text(const Match& match, std::optional<int> winner, Language language);
/// Bright only for a win that a person here can enjoy.
Paint outcome_paint(const Match& match, std::optional<int> winner);
Paint seat_paint(int seat);

/// The seats that people play.
std::vector<int> human_seats(const Setup& setup);
/// Whether anyone plays at another screen.
bool has_remote_seat(const Setup& setup);
/// At a shared board, the person who has to move now.
std::optional<int> person_in_turn(const Match& match);

/// Such as 1:05.
std::string clock_text(int ticks);
/// Such as 1:05.27.
std::string stopwatch_text(int ticks);
/// A score, or a time, as the mode keeps it.
std::string result_text(Mode::Record kind, int value, Language language);

}  // namespace ochi
