#include "games/dungeon/coaching.hpp"

#include "games/dungeon/bot/adviser.hpp"
#include "games/dungeon/seen.hpp"

namespace ochi::dungeon {
namespace {

std::optional<Yardstick> gems_while_exploring(const Seen& asked) {
  if (scene_of(asked).run.phase != Phase::exploring) return std::nullopt;
  return Yardstick{"gems", {"{} gems", "宝石{}"}, 1, 300, cost_of_death};
}

// A turn that passes by itself is a wait.
std::optional<Move> turn_taken(const TickSeen& tick) {
  const Scene& after = scene_of(tick.after);
  return after.decisions == scene_of(tick.asked).decisions ? std::nullopt : std::optional(after.last_move);
}

// A quick player's next move is kept while the hero recovers, and is made before any decision shows.
bool is_new_turn(const Seen* asked, const Seen& now) {
  return !asked || scene_of(*asked).decisions != scene_of(now).decisions;
}

std::string turn_name(const Seen& asked, Move move, Language language) {
  const Run& run = scene_of(asked).run;
  if (move >= first_card_move) {
    return fill(Text{"Card {}", "{}枚目"}.in(language), std::to_string(move - first_card_move + 1));
  }
  if (move == wait_move) return std::string(Text{"Wait", "待つ"}.in(language));
  if (move == skill_move) return std::string(run.calling().skill.in(language));
  constexpr std::array<Text, direction_count> ways{{{"left", "左"}, {"right", "右"}, {"up", "上"}, {"down", "下"}}};
  const bool strikes = run.place.towards(static_cast<Direction>(move)).is_in(run.well.foes());
  return fill((strikes ? Text{"Strike {}", "{}へ攻撃"} : Text{"Go {}", "{}へ進む"}).in(language),
              ways[move].in(language));
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser, gems_while_exploring, turn_taken, turn_name, is_new_turn};
  return table;
}

}  // namespace ochi::dungeon
