#pragma once

#include "match/game.hpp"

namespace ochi::sevens {

Json simulate(const JsonReader& input);
std::unique_ptr<Workload> make_workload();

}  // namespace ochi::sevens
