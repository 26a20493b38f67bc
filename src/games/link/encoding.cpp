#include "games/link/encoding.hpp"

#include "games/link/play/plan.hpp"
#include "games/link/rules/bowl.hpp"
#include "games/link/seen.hpp"

namespace ochi::link {
namespace {

/// Waiting, the skill and the fan. A row of actions follows for the longest chains, and one for each shorter length.
constexpr int plain_actions = 3;
constexpr int action_rows = 1 + slot_count - shortest_chain;
/// From the bowl's centre to the edge of what is observed.
constexpr int observed_reach = 4 * bowl_radius / 3;

constexpr PartList observed{std::to_array<Part>({{"kinds", {slot_count, static_cast<int>(Kind::none)}},
                                                 {"places", {slot_count, 2}},
                                                 {"big", {slot_count}},
                                                 {"popping", {slot_count}},
                                                 {"drawn", {slot_count}},
                                                 {"cursor", {slot_count}},
                                                 {"character", {toy_kind_count}},
                                                 {"time"},
                                                 {"charge"},
                                                 {"heat"},
                                                 {"fever"},
                                                 {"combo"},
                                                 {"combo_time"},
                                                 {"far_reach"},
                                                 {"resting"}})};

}  // namespace

Encoding encoding() { return {observed.parts, plain_actions + action_rows * slot_count}; }

std::span<const Part> SeenBowl::parts() const { return observed.parts; }

void SeenBowl::encode(std::span<float> out) const {
  std::ranges::fill(out, 0);
  for (int slot = 0; slot < slot_count; ++slot) {
    const Toy& toy = scene_.heap[slot];
    if (!toy.exists()) continue;
    out[observed["kinds"](slot, static_cast<int>(toy.kind))] = 1;
    out[observed["places"](slot, 0)] = share_of(observed_reach + toy.place.x, 2 * observed_reach);
    out[observed["places"](slot, 1)] = share_of(observed_reach - toy.place.y, 2 * observed_reach);
    out[observed["big"](slot)] = flag(toy.is_big);
    out[observed["popping"](slot)] = flag(!toy.is_free());
  }
  const Hand& hand = scene_.hand;
  for (const int slot : hand.chain) out[observed["drawn"](slot)] = slot == last_of(hand.chain) ? 1 : 0.5F;
  if (hand.cursor != no_slot) out[observed["cursor"](hand.cursor)] = 1;

  const Earnings& earned = scene_.earned;
  out[observed["character"](static_cast<int>(scene_.terms.character))] = 1;
  out[observed["time"]()] = share_of(scene_.ticks_left, round_ticks);
  out[observed["charge"]()] = share_of(earned.charge, skill_cost(scene_.terms.character));
  out[observed["heat"]()] = share_of(earned.heat, toys_per_fever);
  out[observed["fever"]()] = share_of(earned.fever_ticks, fever_length);
  out[observed["combo"]()] = share_of(earned.combo, 100);
  out[observed["combo_time"]()] = share_of(earned.combo_ticks, combo_length);
  out[observed["far_reach"]()] = share_of(earned.far_reach_ticks, far_reach_length);
  out[observed["resting"]()] = flag(scene_.is_resting);
}

std::vector<int> SeenBowl::actions_for(std::span<const Move> legal) const {
  std::array<int, slot_count> longest{};
  for (const Move move : legal) {
    const Plan plan = Plan::of(move);
    longest[plan.toy] = std::max(longest[plan.toy], plan.length);
  }
  std::vector<int> actions(legal.size());
  std::ranges::transform(legal, actions.begin(), [&](Move move) {
    const Plan plan = Plan::of(move);
    if (plan.act != Act::chain && plan.act != Act::bomb)
      return plan.act == Act::wait ? 0 : plan.act == Act::skill ? 1 : 2;
    const int row = plan.length == longest[plan.toy] ? 0 : 1 + plan.length - shortest_chain;
    return plain_actions + row * slot_count + plan.toy;
  });
  return actions;
}

}  // namespace ochi::link
