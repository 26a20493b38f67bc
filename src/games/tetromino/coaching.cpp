#include "games/tetromino/coaching.hpp"

#include <fmt/format.h>

#include "games/tetromino/bot/levels.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/seen.hpp"

namespace ochi::tetromino {
namespace {

std::optional<Yardstick> attack_rows(const Seen& /*asked*/) {
  return Yardstick{"rows", {"{} rows", "{}段"}, points_per_unit, 3, 30};
}

// With no delay between pieces, the next one is already in play after the tick.
std::optional<Move> placement_locked(const TickSeen& tick) {
  const auto lock = std::ranges::find(tick.events, static_cast<int>(Happening::locked), &Event::kind);
  if (lock == tick.events.end()) return std::nullopt;
  return packed(unpack_placement(lock->values[0]).canonical());
}

std::string placement_name(const Seen& asked, Move move, Language language) {
  const auto [pose, spin] = unpack_placement(move);
  constexpr std::array<std::string_view, turn_count> facings{"↑", "→", "↓", "←"};
  const bool holds = pose.piece != scene_of(asked).piece.pose().piece;
  return fmt::format(
      fmt::runtime(Text{"{0}{1}{2} {5} at column {3}, row {4}", "{0}{1}{2}{5}・{3}列目の{4}段目"}.in(language)),
      holds ? Text{"Hold, ", "ホールド・"}.in(language) : "", name_of(pose.piece),
      spin == Spin::none ? "" : Text{"-spin", "スピン"}.in(language), pose.x + 1, pose.y + 1, facings[pose.turn]);
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser, attack_rows, placement_locked, placement_name};
  return table;
}

}  // namespace ochi::tetromino
