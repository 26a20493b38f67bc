#pragma once

#include <vector>

#include "games/link/play/scene.hpp"

namespace ochi::link {

/// A bot's move. Toys roll while a chain is drawn, so a chain is only its first toy and its length: each next toy is
/// the one that then leads to the best chain.
struct Plan {
  using Act = link::Act;

  Act act = Act::wait;
  int toy = 0;
  int length = 0;

  static constexpr Plan of(Move move) { return {static_cast<Act>(move >> 12), move >> 6 & 63, move & 63}; }
  constexpr Move number() const { return static_cast<int>(act) << 12 | toy << 6 | length; }
};

std::vector<Plan> legal_plans(const Scene& scene);
/// The toys of a chain as things lie now.
Chain chain_of(const Links& links, const Plan& plan);
/// Adds the next input. False where the plan cannot be carried out.
bool steer(const Scene& scene, const Plan& plan, Inputs& inputs);

}  // namespace ochi::link
