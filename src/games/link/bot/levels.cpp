#include "games/link/bot/levels.hpp"

#include "games/link/bot/thrift.hpp"
#include "games/link/play/plan.hpp"
#include "games/link/rules/blast.hpp"
#include "games/link/seen.hpp"
#include "match/ladder.hpp"

namespace ochi::link {
namespace {

struct Eye {
  /// The chance that it notices a move, in percent.
  int notices;
  int longest_chain;
  /// Whether it keeps bombs and its skill until they start a fever or score in one.
  bool saves_up;
};

class Cpu final : public Brain {
 public:
  Cpu(Eye eye, std::uint64_t seed) : eye_(eye), random_(seed) {}

  void begin(Sight sight) override { plan_ = choose(scene_of(*sight.own)); }
  std::optional<Move> think() override { return plan_.number(); }

 private:
  Plan choose(const Scene& scene) {
    const bool spends = !eye_.saves_up || is_time_to_spend(scene);
    if (scene.is_charged() && spends && random_.percent(eye_.notices)) return {Plan::Act::skill};

    Plan best{scene.dry_beats > 0 ? Plan::Act::fan : Plan::Act::wait};
    int best_value = 0;
    const auto consider = [&](Plan plan, int value) {
      if (value <= best_value) return;
      best = plan;
      best_value = value;
    };
    const Links links = scene.links();
    for_each_slot(free_slots(scene.heap), [&](int slot) {
      if (!random_.percent(eye_.notices)) return;
      if (is_bomb(scene.heap[slot].kind)) {
        return consider({Plan::Act::bomb, slot}, spends ? blast_of(scene.heap, only(slot)).points : 1);
      }
      const Chain chain = chain_of(links, {Plan::Act::chain, slot, eye_.longest_chain});
      if (chain.size() < shortest_chain) return;
      consider({Plan::Act::chain, slot, chain.size()}, chain_value(worth_of(scene.heap, slots_of(chain))));
    });
    return best;
  }

  Eye eye_;
  Random random_;
  Plan plan_;
};

constexpr Ladder<Eye> ladder{{{{100, 20}, {15, 4, false}},
                              {{75, 15}, {25, 6, false}},
                              {{55, 11}, {45, 9, false}},
                              {{40, 8}, {75, 14, true}},
                              {{26, 6}, {100, slot_count, true}}}};

/// The search for chains is all but exact within its own budget, so more time to think would change nothing.
Eye sharpest_eye(int /*think_ms*/) { return ladder.back().skill; }

}  // namespace

std::vector<Bot> bots() { return ladder_bots<Cpu, ladder, sharpest_eye>(); }

}  // namespace ochi::link
