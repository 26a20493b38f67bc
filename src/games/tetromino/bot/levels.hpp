#pragma once

#include "games/tetromino/bot/planner.hpp"
#include "games/tetromino/play/scene.hpp"
#include "match/game.hpp"

namespace ochi::tetromino {

std::vector<Bot> bots();

/// That of `cpu:max`. Zero is its usual time.
Skill strongest_skill(int think_ms);
Outlook outlook_of(const Scene& scene);

}  // namespace ochi::tetromino
