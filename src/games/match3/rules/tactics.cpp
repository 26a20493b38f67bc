#include "games/match3/rules/tactics.hpp"

#include <algorithm>
#include <limits>

#include "games/match3/rules/cascade.hpp"

namespace ochi::match3 {
namespace {

// Values are in hundredths of a point of health.
constexpr int victory_value = 10'000;
constexpr int turn_value = 380;

struct Bout {
  Duel duel;
  Field field;
};

/// Mana is worth having only for as much as the spells could soon use.
int value_of(const Fighter& fighter) {
  if (fighter.health == 0) return -victory_value;
  int value = 100 * fighter.health + 90 * fighter.shield - 270 * fighter.poison - turn_value * fighter.stun +
              600 * fighter.rage + 25 * (fighter.coins + fighter.stars);
  for (int colour = 0; colour < wild_kinds; ++colour) {
    int needed = 0;
    for (const SpellId spell : fighter.build.spells) needed = std::max(needed, spell_of(spell).cost[colour]);
    value += 60 * std::min(fighter.mana[colour], needed) +
             (needed > 0 ? 20 * std::max(fighter.mana[colour] - needed, 0) : 0);
  }
  return value;
}

int lead_of(const Duel& duel, int side) {
  return value_of(duel.fighters[side]) - value_of(duel.fighters[1 - side]) +
         (duel.active == side ? turn_value : -turn_value) / 2;
}

template <class Visit>
void for_each_turn(const Bout& bout, Visit visit) {
  swaps_of(bout.field, Specials::wild).for_each([&](Swap swap) { visit(swap.number); });
  for (int slot = 0; slot < most_spells; ++slot) {
    if (bout.duel.own().can_cast(slot)) visit(Swap::count + slot);
  }
}

Bout after_turn(Bout bout, Move move, Random random) {
  const auto collect = [&](const Field& field, const Clear& clear, int /*round*/) { bout.duel.collect(field, clear); };
  if (move < Swap::count) {
    play_swap(bout.field, {move}, Specials::wild, random, collect);
  } else {
    const Alteration change = bout.duel.cast(move - Swap::count, bout.field, random);
    bout.field = change.field;
    cascade(bout.field, {.gone = change.destroyed}, Specials::wild, &random, collect);
  }
  bout.duel.end_turn();
  return bout;
}

/// The lead of `side` after the turn that looks best to the active one, and so on for `turns`.
int lead_after(Bout bout, int side, int turns, Random& random) {
  for (; turns > 0 && !bout.duel.is_over(); --turns) {
    const Random future(random.next());
    Bout best = bout;
    int best_lead = std::numeric_limits<int>::min();
    for_each_turn(bout, [&](Move move) {
      const Bout next = after_turn(bout, move, future);
      const int lead = lead_of(next.duel, bout.duel.active);
      if (lead <= best_lead) return;
      best = next;
      best_lead = lead;
    });
    bout = best;
  }
  return lead_of(bout.duel, side);
}

}  // namespace

Tactics tactics_for(int wits) { return {1 + wits / 25, wits >= 70 ? 2 : 1, 9 * (100 - wits), 450}; }

int lead_with(const Duel& duel, const Field& field, Move move, int depth, Random future) {
  const Bout next = after_turn({duel, field}, move, Random(future.next()));
  return lead_after(next, duel.active, depth - 1, future);
}

Move best_turn(const Duel& duel, const Field& field, const Tactics& tactics, Random& random) {
  // Every move meets the same futures, so that luck does not rank them.
  const std::uint64_t futures = random.next();
  Move best = 0;
  int best_value = std::numeric_limits<int>::min();
  for_each_turn({duel, field}, [&](Move move) {
    int sum = 0;
    for (int sample = 0; sample < tactics.samples; ++sample) {
      sum += lead_with(duel, field, move, tactics.depth, Random(futures, sample));
    }
    const bool is_trick = move >= Swap::count && spell_of(duel.own().build.spells[move - Swap::count]).keeps_turn;
    const int value = sum / tactics.samples + (is_trick ? tactics.zeal : 0) + random.below(tactics.blur + 1);
    if (value <= best_value) return;
    best = move;
    best_value = value;
  });
  return best;
}

}  // namespace ochi::match3
