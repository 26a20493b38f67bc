#include "games/chain/bot/planner.hpp"

#include <cstring>

#include "core/random.hpp"

namespace ochi::chain {
namespace {

constexpr int fired = 100'000'000;
constexpr int loss = -100'000'000;

}  // namespace

void Planner::list_children(std::span<const State> states, int ply) {
  const Weights& weights = *brief_.weights;
  const Pair pair = brief_.pairs[ply];
  children_.clear();
  fields_.clear();
  for (std::size_t parent = 0; parent < states.size(); ++parent) {
    const State& state = states[parent];
    if (state.is_final) continue;
    const Heights heights = state.field.heights();
    for_each_placement(distinct(ply == 0 ? brief_.first_moves : reachable(heights), pair), [&](Placement placement) {
      place(fields_.emplace_back(state.field), pair, placement);
      const int split = heights[placement.x] != heights[placement.child_x()] ? weights.split : 0;
      children_.push_back({parent, placement.number(), {{}, state.gained + split, 0, ply + 1}});
    });
  }
  outcomes_.resize(fields_.size());
  resolve_all(fields_, outcomes_);
  values_.assign(fields_.size(), 0);
  judge_.add_worth(fields_, values_);

  for (std::size_t index = 0; index < children_.size(); ++index) {
    State& child = children_[index].state;
    const Outcome outcome = outcomes_[index];
    child.field = fields_[index];
    if (outcome.chain > 0)
      child.gained += (states[children_[index].parent].field.count() + 2 - child.field.count()) * weights.waste;
    child.value =
        child.gained + values_[index] + (brief_.blur == 0 ? 0 : Random(key(child), brief_.salt).below(brief_.blur));
    const bool fires =
        outcome.chain >= brief_.wanted.chain && outcome.score >= brief_.wanted.score && ply < brief_.moves_to_fire;
    // Of two chains that are much alike, the earlier is better.
    if (fires) child.value = fired + outcome.score * (16 - ply) / 16;
    if (is_lost(child.field)) child.value = loss + ply;
    child.is_final = fires || is_lost(child.field);
  }
  // A line that has fired stays in the beam.
  for (std::size_t parent = 0; parent < states.size(); ++parent) {
    if (!states[parent].is_final) continue;
    children_.push_back({parent, 0, states[parent]});
    ++children_.back().state.ply;
  }
}

std::uint64_t Planner::key(const State& state) {
  std::array<Bits64, sizeof(Field) / sizeof(Bits64)> words{};
  std::memcpy(words.data(), state.field.planes.data(), sizeof words);
  std::uint64_t key = 2 * state.ply + (state.is_final ? 1 : 0);
  for (const Bits64 word : words) key = scramble(key + word);
  return key;
}

}  // namespace ochi::chain
