#include "games/match3/coaching.hpp"

#include <fmt/format.h>

#include "games/match3/bot/adviser.hpp"
#include "games/match3/seen.hpp"

namespace ochi::match3 {
namespace {

std::optional<Yardstick> yardstick_of_mode(const Seen& asked) {
  const Scene& scene = scene_of(asked);
  if (!scene.offer(scene.viewer).has_board) return std::nullopt;
  if (scene.fight()) return Yardstick{"health", {"{} health", "体力{}"}, points_per_unit, 3, 100};
  // A hand's points, or the risk of a dead board, make luck count for more.
  const double least_loss = std::holds_alternative<Poker>(scene.referee)     ? 15
                            : std::holds_alternative<Classic>(scene.referee) ? 8
                                                                             : 4;
  return Yardstick{"lines", {"{} lines", "{}ライン"}, points_per_unit, least_loss, 300};
}

// A swap among moving gems is no decision: nobody can tell what the board is then.
std::optional<Move> move_taken(const TickSeen& tick) {
  const Scene& after = scene_of(tick.after);
  if (!tick.before.decision() || after.decisions != scene_of(tick.before).decisions + 1) return std::nullopt;
  return after.last_move;
}

// Blockers may arrive while the player thinks.
bool has_new_field(const Seen* asked, const Seen& now) {
  const auto field_hash = [](const Seen& seen) { return Hasher().add(scene_of(seen).gems.field()).value(); };
  return now.decision() && (!asked || asked->decision() != now.decision() || field_hash(*asked) != field_hash(now));
}

std::string swap_or_choice_name(const Seen& asked, Move move, Language language) {
  const Scene& scene = scene_of(asked);
  if (move < Swap::count) {
    const Swap swap{move};
    const auto [x, y] = swap.first();
    const Text words = x == swap.second().x ? Text{"Column {0}, rows {1}-{3}", "{0}列目の{1}・{3}段目"}
                                            : Text{"Columns {0}-{2}, row {1}", "{0}・{2}列目の{1}段目"};
    return fmt::format(fmt::runtime(words.in(language)), x + 1, y + 1, x + 2, y + 2);
  }
  const int choice = move - Swap::count;
  if (const Fight* fight = scene.fight(); fight && scene.offer(scene.viewer).has_board) {
    return std::string(spell_of(fight->duel.own().build.spells[choice]).name.in(language));
  }
  return std::string(scene.ask([&](const auto& rules) { return rules.name_of_choice(choice); }));
}

std::optional<int> zoo_hints(const Seen& seen) {
  const auto* zoo = std::get_if<Zoo>(&scene_of(seen).referee);
  return zoo ? std::optional(zoo->hints) : std::nullopt;
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser,        yardstick_of_mode, move_taken,
                              swap_or_choice_name, has_new_field,     zoo_hints};
  return table;
}

}  // namespace ochi::match3
