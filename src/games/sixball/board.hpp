#pragma once

#include "match/game.hpp"

// Six-ball as a match sees it.
namespace ochi::sixball {

inline constexpr std::string_view practice_mode = "practice";

extern const Option handicap_option;
extern const Option cancel_option;
extern const Option lean_option;
extern const Option guide_option;

std::vector<Stat> stats();
std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::sixball
