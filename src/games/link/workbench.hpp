#pragma once

#include "match/game.hpp"

// The game, for `ochi sim` and `ochi bench`.
namespace ochi::link {

Json simulate(const JsonReader& input);
std::unique_ptr<Workload> make_workload();

}  // namespace ochi::link
