#pragma once

#include "games/sevens/content/cast.hpp"
#include "match/game.hpp"

namespace ochi::sevens {

std::vector<Bot> bots();
/// For any name of a player.
Character character_of(std::string_view player);

}  // namespace ochi::sevens
