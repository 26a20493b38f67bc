#pragma once

#include "games/link/play/scene.hpp"
#include "games/link/rules/scoring.hpp"

// How the stronger CPUs and the coach reckon with bombs and skills.
namespace ochi::link {

/// A chain that leaves a bomb is also worth that bomb's blast.
constexpr int chain_value(int worth) {
  constexpr int usual_blast_points = 10 * points_per_blasted_toy;
  return chain_points(worth) + (is_bomb(bomb_for(worth, true)) ? usual_blast_points : 0);
}

/// Bombs and the skill are kept until they start a fever or score in one.
inline bool is_time_to_spend(const Scene& scene) {
  constexpr int usual_clear = 12;
  return scene.is_fever() || scene.earned.heat + usual_clear >= toys_per_fever ||
         (scene.terms.has_clock && scene.ticks_left < fever_length);
}

}  // namespace ochi::link
