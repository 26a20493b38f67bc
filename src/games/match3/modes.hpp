#pragma once

#include "games/match3/play/scene.hpp"
#include "match/game.hpp"

namespace ochi::match3 {

std::vector<Mode> modes();
std::vector<Action> actions();
std::vector<Stat> stats();

/// As a game of the mode starts.
AnyReferee referee_for(const BoardSetup& setup, Random& luck);
bool hints_by_itself(const SeatSetup& seat);

}  // namespace ochi::match3
