#include "games/chain/coaching.hpp"

#include <fmt/format.h>

#include "games/chain/bot/levels.hpp"
#include "games/chain/seen.hpp"

namespace ochi::chain {
namespace {

std::optional<Yardstick> chain_links(const Seen& /*asked*/) {
  return Yardstick{"links", {"{} links", "{}連鎖"}, points_per_unit, 2, 20};
}

std::optional<Move> placement_made(const TickSeen& tick) {
  if (!tick.before.decision() || tick.after.decision()) return std::nullopt;
  return scene_of(tick.after).pair.pose().placement().number();
}

std::string placement_name(const Seen& asked, Move move, Language language) {
  const Scene& scene = scene_of(asked);
  const Placement placement = placement_numbered(move);
  constexpr std::array<Text, turn_count> by_turn{{{"Column {0}, upright", "{0}列目・たて"},
                                                  {"Columns {0} and {1}", "{0}列目と{1}列目"},
                                                  {"Column {0}, upside down", "{0}列目・さかさ"},
                                                  {"Columns {0} and {1}", "{0}列目と{1}列目"}}};
  std::string name =
      fmt::format(fmt::runtime(by_turn[placement.turn].in(language)), placement.x + 1, placement.child_x() + 1);
  Field field = scene.field;
  place(field, scene.pair.colours(), placement);
  if (const int links = resolve(field).chain; links > 0) {
    name += fill(Text{", {}-chain", "・{}連鎖"}.in(language), fmt::to_string(links));
  }
  return name;
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser, chain_links, placement_made, placement_name};
  return table;
}

}  // namespace ochi::chain
