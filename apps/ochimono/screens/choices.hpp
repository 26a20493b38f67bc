#pragma once

#include "ochimono/app/shell.hpp"

// A game's remembered menu choices.
namespace ochi {

/// A table where the menu sets how many play, and whether each is a person or a CPU.
inline bool has_open_seats(const Mode& mode) { return mode.fewest_seats != mode.most_seats; }

inline constexpr Text cannot_start_text{"The match could not start", "対戦を始められませんでした"};
inline constexpr Text cannot_edit_text{"The board cannot be edited", "この盤面は編集できません"};

/// Throws an Error where settings name something that their game lacks. Those of other games are left alone.
void check_settings(const Settings& settings, Catalogue catalogue);

/// What was last chosen for the mode, or its usual setup.
Setup remembered_setup(const Shell& shell, const Game& game, const Mode& mode);
void remember(const Shell& shell, const Setup& setup);
const Mode& last_mode(const Shell& shell, const Game& game);
const Game& last_game(const Shell& shell);

/// Those that can meet this game in this mode, itself among them.
std::vector<const Game*> games_that_meet(Catalogue catalogue, const Game& game, std::string_view mode);

/// Those that belong to a person, and not to a match.
std::vector<const Option*> personal_options(const Game& game);
/// Their values for one of the people at this machine.
Options handling_of(const Shell& shell, const Game& game, std::string_view mode, std::size_t person = 0);
/// Gives each person their own, but for those that the setup names.
Setup with_handling(const Shell& shell, Setup setup);

/// Starts a match; the first time, by way of "how to play".
void start_match(Shell& shell, const Game& game, const Setup& setup, int screens_closed = 0);

}  // namespace ochi
