#pragma once

#include "match/game.hpp"

namespace ochi::match3 {

std::vector<Bot> bots();
std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms);

}  // namespace ochi::match3
