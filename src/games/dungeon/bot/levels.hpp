#pragma once

#include "match/game.hpp"

namespace ochi::dungeon {

std::vector<Bot> bots();
std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms);

}  // namespace ochi::dungeon
