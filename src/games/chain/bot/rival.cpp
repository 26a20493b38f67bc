#include "games/chain/bot/rival.hpp"

#include "games/chain/play/tuning.hpp"
#include "games/chain/seen.hpp"
#include "search/beam.hpp"

namespace ochi::chain {
namespace {

constexpr int pairs_in_sight = preview_count + 1;
/// About how long a move takes, and a link of a chain.
constexpr int ticks_per_move = 60;
constexpr int ticks_per_link = 55;

/// The nuisance that is on its way, and the moves that are left before it falls.
struct Threat {
  int nuisance;
  int moves;
};

Threat threat_to(const Sight& sight) {
  const Scene& own = scene_of(*sight.own);
  Threat threat{own.tray.total(), 1 + (own.tray.ready == 0 ? own.tray.ticks_left / ticks_per_move : 0)};
  for (const auto& seen : sight.rivals) {
    const auto* rival = dynamic_cast<const SeenField*>(seen.get());
    if (!rival || !rival->scene().is_chaining) continue;
    const Scene& scene = rival->scene();
    Field field = scene.field;
    field.remove(scene.pop.gone);
    field = settled(field);
    const Outcome end = play_out(field, scene.chain);
    threat.nuisance +=
        std::max((end.score - scene.chain.score) / points_per_nuisance(scene.ticks) - scene.tray.total(), 0);
    if (own.tray.ready == 0) threat.moves += (end.chain - scene.chain.chain + 1) * ticks_per_link / ticks_per_move;
  }
  return threat;
}

int points_to_bear(Threat threat, int price, const Weights& weights) {
  return (threat.nuisance - weights.bearable) * price;
}

Aim answer(Threat threat, int price, Outcome ambition, const Weights& weights) {
  const int needed = points_to_bear(threat, price, weights);
  const int nuisance = std::min(threat.nuisance, most_nuisance_at_once);
  // At the last it fires whatever helps.
  constexpr int helpful_points = 1000;
  if (threat.moves <= pairs_in_sight) return {{1, std::min(needed / 3, helpful_points)}, threat.moves, 0, nuisance};
  // While there is time it builds on, unless what is left over would fill a field.
  const int lethal = (threat.nuisance + field_width * shown_rows) * price;
  return {ambition.score > 0 ? Outcome{1, lethal} : Outcome{ambition.chain, needed}, pairs_in_sight, 0, 0,
          threat.moves};
}

/// The best score of a chain with the pairs in sight.
int ready_score(const Scene& scene, const Weights& weights) {
  constexpr int width = 6;
  const Aim any{{1, 0}, pairs_in_sight};
  BeamSearch search(Planner({weights, scene.pairs_in_sight(), reachable(scene.field.heights()), any}), {scene.field},
                    width);
  search.finish();
  int best = 0;
  for (const auto& [move, worth] : search.endings()) best = std::max(best, worth - Planner::fired);
  return best;
}

/// A builder soon puts all its blobs to use, unless nuisance covers them.
int links_in(const Field& field, const Weights& weights) {
  int nuisance = 0;
  for_each_blob(field, [&](Cell /*cell*/, Blob blob) { nuisance += blob == Blob::nuisance ? 1 : 0; });
  if (nuisance < 2 * field_width) return (field.count() - nuisance) / smallest_group;
  Prospect prospect;
  judge({&field, 1}, weights, {&prospect, 1});
  return prospect.links;
}

/// It fires as soon as its chain beats what the rival could answer with, by enough to fill the rival's field.
Aim opening(const Scene& rival, int price, Outcome ambition, const Weights& weights) {
  const int tenths = std::clamp(10 * links_in(rival.field, weights) + weights.growth, 0, 10 * longest_chain);
  const int answer = plain_score(tenths / 10) + link_points(tenths / 10 + 1, smallest_group, 0) * (tenths % 10) / 10;
  const int room = field_width * (shown_rows - rival.field.height(spawn_cell.x)) - rival.tray.total();
  const bool is_open = ready_score(rival, weights) < field_width * price;
  return {{ambition.chain, std::clamp(answer + room * price, 1, ambition.score)},
          pairs_in_sight,
          is_open ? weights.jab : 0};
}

/// A small attack may be bait for its great chain, which the rival would then outbuild. So unless that chain would win,
/// it answers with the one that does its field the least harm.
Aim parry(Threat threat, int price, int winning_score, const Weights& weights) {
  const int decisive = winning_score + threat.nuisance * price;
  if (threat.moves > pairs_in_sight)
    return {.wanted = {1, decisive}, .moves = pairs_in_sight, .deadline = threat.moves};
  return {.wanted = {1, points_to_bear(threat, price, weights)}, .moves = threat.moves, .decisive = decisive};
}

const Scene* rival_in_play(const Sight& sight) {
  for (const auto& seen : sight.rivals) {
    const auto* rival = dynamic_cast<const SeenField*>(seen.get());
    if (rival && !rival->scene().is_over()) return &rival->scene();
  }
  return nullptr;
}

}  // namespace

Aim aim_against(const Sight& sight, Outcome ambition, const Weights& weights) {
  const int price = points_per_nuisance(scene_of(*sight.own).ticks);
  const Scene* const rival = ambition.score > 0 ? rival_in_play(sight) : nullptr;
  if (const Threat threat = threat_to(sight); threat.nuisance > std::max(weights.bearable, 0)) {
    if (!rival || threat.nuisance > most_nuisance_at_once) return answer(threat, price, ambition, weights);
    return parry(threat, price, opening(*rival, price, ambition, weights).wanted.score, weights);
  }
  return rival && !rival->is_chaining ? opening(*rival, price, ambition, weights) : Aim{ambition, pairs_in_sight};
}

}  // namespace ochi::chain
