#pragma once

#include "match/game.hpp"

// `ochi sim` and `ochi bench`.
namespace ochi::dungeon {

Json simulate(const JsonReader& input);
std::unique_ptr<Workload> make_workload();

}  // namespace ochi::dungeon
