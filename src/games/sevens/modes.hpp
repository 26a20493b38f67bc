#pragma once

#include "games/sevens/rules/table.hpp"
#include "match/game.hpp"

namespace ochi::sevens {

std::vector<Action> actions();
std::vector<Mode> modes();
std::vector<Stat> stats();

/// The switches that make a `House`.
std::vector<const Option*> house_options();
House house_of(const Options& options);
int deals_of(const BoardSetup& setup);

}  // namespace ochi::sevens
