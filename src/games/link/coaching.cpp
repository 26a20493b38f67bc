#include "games/link/coaching.hpp"

#include <cmath>
#include <numbers>

#include "games/link/bot/adviser.hpp"
#include "games/link/play/plan.hpp"
#include "games/link/rules/scoring.hpp"
#include "games/link/seen.hpp"

namespace ochi::link {
namespace {

std::optional<Yardstick> points_at_stake(const Seen& asked) {
  const Scene& scene = scene_of(asked);
  constexpr int least_loss = 1200;
  const int least_now = with_bonuses(least_loss, scene.earned.combo + 1, scene.is_fever());
  return Yardstick{"points", {"{} pts", "{}点"}, 1, static_cast<double>(least_now), most_points};
}

/// A plan knows only a chain's start and length. Where the player's own way took in more, it goes on to match that.
Plan plan_like(const Scene& asked, int first, int length, int worth) {
  const Chain longest = asked.links().best_from({first});
  length = std::min(length, longest.size());
  while (length < longest.size() && worth_of(asked.heap, slots_of(first_part(longest, length))) < worth) ++length;
  return {Act::chain, first, length};
}

std::optional<Move> plan_carried_out(const TickSeen& tick) {
  if (scene_of(tick.after).moves != scene_of(tick.before).moves + 1) return std::nullopt;
  const Deed& deed = scene_of(tick.after).last_deed;
  if (deed.act != Act::chain) return Plan{deed.act, deed.toy}.number();
  return plan_like(scene_of(tick.asked), deed.toy, deed.length, deed.worth).number();
}

// The heap moves all the time, so a chain is judged by the bowl in which it was begun.
bool has_free_hand(const Seen* /*asked*/, const Seen& now) {
  return now.decision() && scene_of(now).hand.chain.empty();
}

std::string plan_name(const Seen& asked, Move move, Language language) {
  constexpr std::array<Text, 5> by_act{
      {{"Wait", "待つ"}, {"Chain of {}", "{}チェーン"}, {"Bomb", "ボム"}, {"Skill", "スキル"}, {"Fan", "かぜ"}}};
  const Plan plan = Plan::of(move);
  std::string name = fill(by_act[static_cast<int>(plan.act)].in(language), std::to_string(plan.length));
  if (plan.act != Act::chain && plan.act != Act::bomb) return name;
  // Toys have no rows or columns, so the bowl is taken as a dial.
  const auto [x, y] = scene_of(asked).heap[plan.toy].place;
  const auto hour = (std::lround(std::atan2(x, -y) * 6 / std::numbers::pi) + 11) % 12 + 1;
  return name + fill(Text{" at {} o'clock", "・{}時の方向"}.in(language), std::to_string(hour));
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser, points_at_stake, plan_carried_out, plan_name, has_free_hand};
  return table;
}

}  // namespace ochi::link
