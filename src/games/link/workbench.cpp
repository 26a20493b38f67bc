#include "games/link/workbench.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/link/bot/levels.hpp"
#include "games/link/bot/trial.hpp"
#include "games/link/formats/notation.hpp"
#include "games/link/rules/scoring.hpp"

namespace ochi::link {
namespace {

Trial read_trial(const JsonReader& input) {
  input.allow_only({"seed", "player", "character", "name"});
  const std::vector<Bot> all = bots();
  std::vector<std::string_view> ids;
  std::ranges::transform(all, std::back_inserter(ids), &Bot::id);
  const std::optional<JsonReader> character = input.find("character");
  return {static_cast<std::uint64_t>(input["seed"].integer(0, std::numeric_limits<int>::max())),
          all[input["player"].choice(ids)], character ? read_character(*character) : Kind::fox};
}

Json answer_trial(const Trial& trial) {
  const Findings found = inspect_trial(trial);
  return {{"score", found.standing.score},
          {"moves", found.standing.moves},
          {"ticks", found.standing.ticks},
          {"fault", found.fault ? Json(found.fault) : Json()},
          {"deepest_overlap", found.deepest_overlap},
          {"most_ticks_without_chain", found.most_ticks_without_chain},
          {"ticks_to_rest", found.ticks_to_rest}};
}

Chain read_chain(const JsonReader& list, const Heap& heap, const Links& links) {
  Chain chain;
  for (const JsonReader& item : list.items(slot_count)) {
    const int slot = item.integer(0, slot_count - 1);
    if (!is_toy(heap[slot].kind)) item.fail(fmt::format("is {}, which is no toy", slot));
    if (!chain.empty() && !has(links.after(chain), slot)) {
      item.fail(fmt::format("is {}, which cannot follow {}", slot, last_of(chain)));
    }
    chain.push_back(slot);
  }
  if (chain.size() < shortest_chain) list.fail(fmt::format("needs at least {} toys", shortest_chain));
  return chain;
}

Json answer_heap(const JsonReader& input) {
  input.allow_only({"toys", "rows", "chain", "name"});
  Heap heap = read_heap(input);
  const Links links(heap, {});
  const std::optional<JsonReader> drawn = input.find("chain");
  const Chain chain = drawn ? read_chain(*drawn, heap, links) : Chain();
  const int worth = worth_of(heap, slots_of(chain));
  if (!chain.empty()) light_fuses(heap, chain, true);
  const Kind bomb = chain.empty() ? Kind::none : heap[last_of(chain)].leaves;
  for (const int slot : chain) heap[slot] = heap[slot].remains();
  const int ticks = settle(heap);
  return {{"longest", write_chain(links.best())},
          {"score", chain_points(worth)},
          {"bomb", is_bomb(bomb) ? Json(name_of(bomb)) : Json()},
          {"ticks_to_rest", ticks},
          {"toys", write_toys(heap)}};
}

/// Whole rounds: the physics, the rules and the CPU.
class Rounds final : public Workload {
 public:
  std::string_view unit() const override { return "rounds"; }
  int size() const override { return static_cast<int>(trials_.size()); }
  void add(const JsonReader& input) override { trials_.push_back(read_trial(input)); }

  void add_samples() override {
    const Bot middling = bots()[2];
    for (int index = 0; index < toy_kind_count; ++index) {
      trials_.push_back({static_cast<std::uint64_t>(index), middling, static_cast<Kind>(index)});
    }
  }

  std::int64_t run() const override {
    std::int64_t points = 0;
    for (const Trial& trial : trials_) points += play_trial(trial).score;
    return points;
  }

 private:
  std::vector<Trial> trials_;
};

}  // namespace

Json simulate(const JsonReader& input) {
  return input.find("seed") || input.find("player") ? answer_trial(read_trial(input)) : answer_heap(input);
}

std::unique_ptr<Workload> make_workload() { return std::make_unique<Rounds>(); }

}  // namespace ochi::link
