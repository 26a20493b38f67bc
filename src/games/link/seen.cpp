#include "games/link/seen.hpp"

#include <nlohmann/json.hpp>

#include "games/link/formats/notation.hpp"
#include "games/link/play/plan.hpp"
#include "games/link/rules/blast.hpp"
#include "games/link/rules/scoring.hpp"

namespace ochi::link {
namespace {

constexpr std::array<std::string_view, 5> act_names{"wait", "chain", "bomb", "skill", "fan"};

}  // namespace

std::optional<int> SeenBowl::decision() const {
  return scene_.phase == Scene::Phase::playing ? std::optional(scene_.attempts) : std::nullopt;
}

std::vector<Move> SeenBowl::legal_moves() const {
  std::vector<Move> moves;
  std::ranges::transform(legal_plans(scene_), std::back_inserter(moves), &Plan::number);
  return moves;
}

bool SeenBowl::steer(Move move, Inputs& inputs) const { return link::steer(scene_, Plan::of(move), inputs); }

Json SeenBowl::describe() const {
  Json toys = Json::array();
  const Links links = scene_.links();
  for_each_slot(free_slots(scene_.heap), [&](int slot) {
    toys.push_back({{"id", slot}});
    toys.back().update(write_toy(scene_.heap[slot]));
    toys.back()["links"] = write_slots(links.after({slot}));
  });
  const Earnings& earned = scene_.earned;
  return {{"toys", std::move(toys)},
          {"resting", scene_.is_resting},
          {"ticks_left", scene_.terms.has_clock ? Json(scene_.ticks_left) : Json()},
          {"score", earned.score},
          {"combo", earned.combo},
          {"heat", earned.heat},
          {"fever_ticks", earned.fever_ticks},
          {"character", name_of(scene_.terms.character)},
          {"charge", earned.charge},
          {"skill_cost", skill_cost(scene_.terms.character)}};
}

Json SeenBowl::describe(Move move) const {
  const Plan plan = Plan::of(move);
  Json words{{"act", act_names[static_cast<int>(plan.act)]}};
  if (plan.act == Plan::Act::chain) {
    const Chain chain = chain_of(scene_.links(), plan);
    words.update({{"toy", plan.toy},
                  {"length", plan.length},
                  {"clears", write_chain(chain)},
                  {"points", chain_points(worth_of(scene_.heap, slots_of(chain)))}});
  } else if (plan.act == Plan::Act::bomb) {
    const Blast blast = blast_of(scene_.heap, only(plan.toy));
    words.update({{"toy", plan.toy}, {"clears", write_slots(blast.toys)}, {"points", blast.points}});
  }
  return words;
}

Move SeenBowl::read_move(const JsonReader& move) const {
  Plan plan{static_cast<Plan::Act>(move["act"].choice(act_names))};
  if (plan.act == Plan::Act::chain || plan.act == Plan::Act::bomb) plan.toy = move["toy"].integer(0, slot_count - 1);
  if (plan.act == Plan::Act::chain) plan.length = move["length"].integer(shortest_chain, slot_count);
  return plan.number();
}

}  // namespace ochi::link
