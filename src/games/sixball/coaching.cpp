#include "games/sixball/coaching.hpp"

#include <fmt/format.h>

#include "games/sixball/bot/levels.hpp"
#include "games/sixball/rules/resolve.hpp"
#include "games/sixball/seen.hpp"
#include "games/sixball/texts.hpp"

namespace ochi::sixball {
namespace {

std::optional<Yardstick> attack_balls(const Seen& /*asked*/) {
  return Yardstick{"balls", {"{} balls", "{}個"}, points_per_unit, 8, 100};
}

std::optional<Move> placement_made(const TickSeen& tick) {
  if (!tick.before.decision() || tick.after.decision()) return std::nullopt;
  return move_of(scene_of(tick.after).piece.placement());
}

std::string placement_name(const Seen& asked, Move move, Language language) {
  const Scene& scene = scene_of(asked);
  const auto [x, turn, lean] = placement_of(move);
  std::string name =
      fmt::format(fmt::runtime(Text{"Column {:g}, turn {}", "{:g}列目・回転{}"}.in(language)), (x + 1) / 2.0, turn);
  const Cluster cluster = landed(scene.well.balls, cluster_of(scene.piece.colours(), x, turn), lean);
  if (!fits_in_well(cluster)) return name;
  Well well = scene.well;
  const Cells loose = put(well, cluster);
  for (const Shape shape : resolve(well, lean, loose).shapes) {
    name.append(Text{", ", "・"}.in(language)).append(shape_texts[static_cast<int>(shape)].in(language));
  }
  return name;
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser, attack_balls, placement_made, placement_name};
  return table;
}

}  // namespace ochi::sixball
