#pragma once

#include "games/tetromino/bot/planner.hpp"
#include "games/tetromino/play/scene.hpp"
#include "match/adviser.hpp"
#include "match/game.hpp"

namespace ochi::tetromino {

std::vector<Bot> bots();
std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms);

std::unique_ptr<Adviser> make_adviser();
/// The worth of one row sent.
inline constexpr int points_per_unit = 200;

/// That of `cpu:max`. Zero is its usual time.
Skill strongest_skill(int think_ms);
Outlook outlook_of(const Scene& scene);

}  // namespace ochi::tetromino
