#pragma once

#include <span>

#include "games/chain/bot/weights.hpp"
#include "games/chain/rules/field.hpp"

namespace ochi::chain {

struct Prospect {
  int worth = 0;
  /// Of the chain that most of its worth comes from.
  int links = 0;
};

/// Judges quiet fields, mostly by the chain that each could be made to fire. Many at once go much faster.
void judge(std::span<const Field> fields, const Weights& weights, std::span<Prospect> prospects);

}  // namespace ochi::chain
