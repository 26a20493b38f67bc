#include "games/chain/bot/planner.hpp"

#include <cstring>

#include "core/random.hpp"
#include "search/scratch.hpp"

namespace ochi::chain {
namespace {

/// `reachable` from the spawn, to which all columns that end below its row are alike.
class OpenPlacements {
 public:
  Placements of(const Field& field) {
    const Heights heights = field.heights();
    int code = 0;
    for (const int height : heights) code = code * kinds + std::max(height - harmless, 0);
    if (known_[code] == 0) known_[code] = reachable(heights);
    return known_[code];
  }

 private:
  static constexpr int harmless = spawn_cell.y - 1;
  static constexpr int kinds = field_rows - harmless + 1;

  std::array<Placements, std::size_t{kinds} * kinds * kinds * kinds * kinds * kinds> known_{};
};

}  // namespace

void Planner::list_children(std::span<const State> states, int ply) {
  const Pair pair = brief_.pairs[ply];
  auto& from_spawn = thread_scratch<OpenPlacements>();
  origins_.clear();
  fields_.clear();
  for (std::size_t parent = 0; parent < states.size(); ++parent) {
    const Field& field = states[parent].field;
    if (is_lost(field)) continue;
    const Placements open = ply == 0 ? brief_.first_moves : from_spawn.of(field);
    for_each_placement(distinct(open, pair), [&](Placement placement) {
      place(fields_.emplace_back(field), pair, placement);
      origins_.push_back({static_cast<std::uint8_t>(parent), static_cast<std::uint8_t>(placement.number())});
    });
  }
  outcomes_.resize(fields_.size());
  prospects_.resize(fields_.size());
  resolve_all(fields_, outcomes_);
  judge(fields_, brief_.weights, prospects_);
}

int Planner::worth_of_chain(Outcome outcome, const Prospect& left, int ply) const {
  const Outcome wanted = brief_.aim.wanted;
  const bool is_enough = outcome.chain >= wanted.chain && outcome.score >= wanted.score;
  if (is_enough && ply < brief_.aim.moves) {
    // Of two chains that are much alike, the earlier is better.
    const int score = outcome.score * (16 - ply) / 16;
    if (brief_.aim.decisive == 0) return fired + score;
    constexpr int best_field = 100'000;
    if (outcome.score >= brief_.aim.decisive) return fired + 2 * best_field + score;
    return fired + best_field + std::clamp(left.worth, -best_field, best_field);
  }
  // More than is wanted counts for nothing, or it would put off a sure chain for a larger one.
  const int score = wanted.score > 0 && is_enough ? wanted.score : outcome.score;
  return std::max(score + 100 * (ply * brief_.weights.delay + (is_enough ? brief_.weights.enough : 0)), 0);
}

std::uint64_t Planner::key(const State& state) {
  std::array<Bits64, sizeof(Field) / sizeof(Bits64)> words{};
  std::memcpy(words.data(), state.field.planes.data(), sizeof words);
  std::uint64_t key = state.gained;
  for (std::size_t word = 0; word < words.size(); word += 2)
    key = scramble(key + words[word]) + scramble(~words[word + 1]);
  return scramble(key);
}

int Planner::score(const State& state) const {
  return state.value + (brief_.blur == 0 ? 0 : Random(key(state), brief_.salt).below(brief_.blur));
}

}  // namespace ochi::chain
