#pragma once

#include "match/adviser.hpp"
#include "match/game.hpp"

namespace ochi::chain {

std::vector<Bot> bots();
std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms);

std::unique_ptr<Adviser> make_adviser();
/// The worth of one link of a chain.
inline constexpr int points_per_unit = 1000;

}  // namespace ochi::chain
