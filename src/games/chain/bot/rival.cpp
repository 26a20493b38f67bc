#include "games/chain/bot/rival.hpp"

#include "games/chain/play/tuning.hpp"
#include "games/chain/seen.hpp"

namespace ochi::chain {
namespace {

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

}  // namespace

Aim aim_against(const Sight& sight, Outcome ambition, const Weights& /*weights*/) {
  constexpr int pairs_in_sight = preview_count + 1;
  const Threat threat = threat_to(sight);
  constexpr int bearable = field_width;
  if (threat.nuisance <= bearable) return {ambition, pairs_in_sight};
  const int needed = (threat.nuisance - bearable) * points_per_nuisance(scene_of(*sight.own).ticks);
  // While there is time it builds on, and at the last it fires whatever helps.
  constexpr int helpful_points = 1000;
  if (threat.moves > pairs_in_sight) return {{ambition.chain, std::max(needed, ambition.score)}, pairs_in_sight};
  return {{1, std::min(needed / 3, helpful_points)}, threat.moves, true};
}

}  // namespace ochi::chain
