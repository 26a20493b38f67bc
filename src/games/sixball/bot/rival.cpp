#include "games/sixball/bot/rival.hpp"

#include "games/sixball/rules/resolve.hpp"
#include "games/sixball/seen.hpp"

namespace ochi::sixball {
namespace {

/// The most that one of the pieces in sight could send.
int ready_attack(const SeenWell& rival) {
  const Scene& scene = rival.scene();
  if (!rival.decision()) return 0;
  const QuietWell well(scene.well);
  int most = 0;
  for (const Move move : rival.legal_moves()) {
    for (const Piece& piece : {scene.piece.colours(), scene.next})
      most = std::max(most, QuietWell(well).place(piece, placement_of(move)).attack);
  }
  return most;
}

}  // namespace

Pressure pressure_on(const Sight& sight, const Weights& weights) {
  const int waiting = scene_of(*sight.own).balls_waiting();
  Pressure pressure{waiting, waiting > 0 ? weights.buried_percent : 100};
  for (const auto& seen : sight.rivals) {
    const auto* rival = dynamic_cast<const SeenWell*>(seen.get());
    if (!rival) continue;
    const Scene& scene = rival->scene();
    if (weights.threat_percent > 0) pressure.incoming += ready_attack(*rival) * weights.threat_percent / 100;
    const int excess = count_bits(scene.well.balls) + scene.balls_waiting() - weights.roomy_balls;
    pressure.reward = weights.finish * std::clamp(excess, 0, 100) / 10;
  }
  return pressure;
}

bool has_twin(const Sight& sight) {
  return std::ranges::any_of(sight.rivals, [&](const auto& seen) {
    const auto* rival = dynamic_cast<const SeenWell*>(seen.get());
    return rival && rival->scene().well == scene_of(*sight.own).well;
  });
}

}  // namespace ochi::sixball
