#include "agents/reward.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/error.hpp"

namespace ochi::agents {
namespace {

constexpr std::string_view result_name = "result";
constexpr std::array<std::pair<std::string_view, int Standing::*>, 3> counts{
    {{"score", &Standing::score}, {"moves", &Standing::moves}, {"attack", &Standing::attack_sent}}};

}  // namespace

Reward::Reward(const RewardWeights& weights, const Game& game) {
  for (const auto& [name, weight] : weights) {
    const auto* count = std::ranges::find(counts, name, &decltype(counts)::value_type::first);
    const auto stat = std::ranges::find(game.stats, name, &Stat::id);
    if (name == result_name) {
      result_weight_ = weight;
    } else if (count != counts.end()) {
      terms_.push_back({count->second, 0, weight});
    } else if (stat != game.stats.end()) {
      terms_.push_back({nullptr, static_cast<int>(stat - game.stats.begin()), weight});
    }
  }
}

void Reward::check(const RewardWeights& weights, const Game& game) {
  std::vector<std::string_view> known{result_name};
  for (const auto& count : counts) known.push_back(count.first);
  for (const Stat& stat : game.stats) {
    // A rate is not a sum of what each step earns.
    if (stat.per_ticks == 0 && !std::ranges::contains(known, stat.id)) known.push_back(stat.id);
  }
  for (const auto& [name, weight] : weights) {
    if (!std::ranges::contains(known, name))
      throw Error(fmt::format("unknown reward {} (known in {}: {})", excerpt(name), game.id, fmt::join(known, ", ")));
    if (!std::isfinite(weight)) throw Error(fmt::format("the weight of the reward {} is {}", name, weight));
  }
}

}  // namespace ochi::agents
