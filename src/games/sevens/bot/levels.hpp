#pragma once

#include "games/sevens/content/cast.hpp"
#include "match/game.hpp"

namespace ochi::sevens {

std::vector<Bot> bots();
std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms);
/// For any name of a player.
Character character_of(std::string_view player);

}  // namespace ochi::sevens
