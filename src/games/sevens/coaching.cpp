#include "games/sevens/coaching.hpp"

#include "games/sevens/bot/adviser.hpp"
#include "games/sevens/seen.hpp"

namespace ochi::sevens {
namespace {

std::optional<Yardstick> points_of_deal(const Seen& /*asked*/) {
  return Yardstick{"points", {"{} pts", "{}点"}, points_per_unit, 0.25, max_seats};
}

std::optional<Move> turn_taken(const TickSeen& tick) {
  const History& history = scene_of(tick.after).known.history;
  if (!tick.before.decision() || tick.after.decision()) return std::nullopt;
  return history[history.size() - 1].move;
}

std::string turn_name(const Seen& /*asked*/, Move move, Language language) {
  if (move == pass) return std::string(Text{"Pass", "パス"}.in(language));
  constexpr std::array<Text, suit_count> suits{{{"{} of spades", "スペードの{}"},
                                                {"{} of hearts", "ハートの{}"},
                                                {"{} of diamonds", "ダイヤの{}"},
                                                {"{} of clubs", "クラブの{}"}}};
  const std::string card = fill(suits[suit_of(place_of(move))].in(language), rank_label(place_of(move)));
  return fill((is_plain(move) ? Text{"{}", "{}"} : Text{"Joker on the {}", "{}にジョーカー"}).in(language), card);
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser, points_of_deal, turn_taken, turn_name};
  return table;
}

}  // namespace ochi::sevens
