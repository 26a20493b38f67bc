#pragma once

#include "match/game.hpp"

// Six-ball's side of `ochi sim` and `ochi bench`.
namespace ochi::sixball {

Json simulate(const JsonReader& input);
std::unique_ptr<Workload> make_workload();

}  // namespace ochi::sixball
