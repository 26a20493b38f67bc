#include "games/link/bot/adviser.hpp"

#include "games/link/bot/thrift.hpp"
#include "games/link/play/plan.hpp"
#include "games/link/rules/blast.hpp"
#include "games/link/seen.hpp"
#include "match/averaging_adviser.hpp"

namespace ochi::link {
namespace {

/// A move is worth what it clears, and half of the best that it leaves alone: the heap may keep that, or tumble.
class BowlAdviser final : public AveragingAdviser {
 private:
  struct Haul {
    Move move;
    Slots taken;
    int value;
  };

  Effort prepare(const Seen& seen) override {
    scene_ = scene_of(seen);
    hauls_.clear();
    const Links links = scene_.links();
    for_each_slot(free_slots(scene_.heap), [&](int slot) {
      if (is_bomb(scene_.heap[slot].kind)) {
        const Blast blast = blast_of(scene_.heap, only(slot));
        hauls_.push_back({Plan{Act::bomb, slot}.number(), blast.toys | blast.bombs,
                          is_time_to_spend(scene_) ? blast.points : blast.points / (2 * fever_factor)});
      }
      const Chain longest = links.best_from({slot});
      for (int length = longest.size(); length >= shortest_chain; --length) {
        const Slots toys = slots_of(first_part(longest, length));
        hauls_.push_back({Plan{Act::chain, slot, length}.number(), toys, chain_value(worth_of(scene_.heap, toys))});
      }
    });
    return {1, 400};
  }

  std::vector<Move> candidates(const Seen& /*seen*/) const override {
    std::vector<Move> moves;
    std::ranges::transform(hauls_, std::back_inserter(moves), &Haul::move);
    if (scene_.is_charged()) moves.push_back(Plan{Act::skill}.number());
    moves.push_back(Plan{scene_.dry_beats > 0 ? Act::fan : Act::wait}.number());
    return moves;
  }

  int trial(Move move, int /*future*/) override {
    int value = 0;
    if (Plan::of(move).act == Act::skill) {
      // Skills differ too much to be priced. One is the best move when it is time, and else only just not.
      for (const Haul& haul : hauls_) value = std::max(value, with_sequel(haul));
      value += is_time_to_spend(scene_) ? 1 : -1;
    } else if (const auto haul = std::ranges::find(hauls_, move, &Haul::move); haul != hauls_.end()) {
      value = with_sequel(*haul);
    } else {
      value = with_sequel({move, 0, 0});
    }
    return with_bonuses(value, scene_.earned.combo + 1, scene_.is_fever());
  }

  int with_sequel(const Haul& first) const {
    int sequel = 0;
    for (const Haul& haul : hauls_) sequel = (haul.taken & first.taken) == 0 ? std::max(sequel, haul.value) : sequel;
    return first.value + sequel / 2;
  }

  Scene scene_;
  std::vector<Haul> hauls_;
};

}  // namespace

std::unique_ptr<Adviser> make_adviser() { return std::make_unique<BowlAdviser>(); }

}  // namespace ochi::link
