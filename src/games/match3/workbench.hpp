#pragma once

#include "match/game.hpp"

namespace ochi::match3 {

Json simulate(const JsonReader& input);
std::unique_ptr<Workload> make_workload();

}  // namespace ochi::match3
