#pragma once

#include "match/game.hpp"

// The rules, for `ochi sim` and `ochi bench`.
namespace ochi::chain {

Json simulate(const JsonReader& input);
std::unique_ptr<Workload> make_workload();

}  // namespace ochi::chain
