#include "games/sevens/bot/search.hpp"

#include <algorithm>

#include "games/sevens/bot/habits.hpp"
#include "games/sevens/bot/tempers.hpp"

namespace ochi::sevens {
namespace {

constexpr int playouts_per_tick = 2000;
/// On top of the points for the place.
constexpr int reward_for_first = 12;
/// For the tactician's move, so that a little luck in few playouts does not overrule it.
constexpr int head_start = 30;

using Styles = std::array<Style, max_seats>;

/// In it everyone goes by their own hand alone, so no plan rests on seeing the guessed cards.
int play_out(Deal deal, Move move, const Styles& styles, Random random) {
  const Table& table = deal.table();
  const int seat = table.turn;
  for (deal.play(move); table.chairs[seat].is_playing();) {
    const Cards hand = deal.hand_in_turn();
    const Style style = styles[table.turn];
    deal.play(style == Style::careless   ? random_move(table, hand, random)
              : style == Style::blocking ? blocker_move(table, hand, random)
                                         : tactical_move(table, hand, tempers::tactician));
  }
  return table.points_of(seat) + (table.chairs[seat].place == 1 ? reward_for_first : 0);
}

}  // namespace

Search::Search(const Knowledge& known, int playouts, std::uint64_t seed)
    : table_(known.table), random_(seed), guess_(known, random_) {
  // Going out is tried only where the tactician sees nothing else.
  const Move usual = tactical_move(table_, known.hand, tempers::tactician);
  candidates_.push_back({usual, head_start});
  for (const Move move : table_.moves(known.hand)) {
    if (move != usual && (move != pass || table_.chairs[known.seat].passes_left > 0)) candidates_.push_back({move});
  }
  playouts_per_round_ = playouts / std::max(static_cast<int>(std::bit_width(candidates_.size() - 1)), 1);
}

void Search::try_all_on_next_guess() {
  guess_.shift(random_);
  Styles styles{};
  for (int seat = 0; seat < table_.seats; ++seat) {
    styles[seat] = seat == table_.turn ? Style::cunning : guess_.style_of(seat, random_);
  }
  const Deal deal(table_, guess_.hands());
  const Random luck(random_.next());
  for (Candidate& candidate : candidates_) candidate.reward += play_out(deal, candidate.move, styles, luck);
}

// By insertion, so that equals keep their order with every library.
void Search::drop_worse_half() {
  for (auto next = candidates_.begin(); next != candidates_.end(); ++next) {
    const auto place =
        std::ranges::upper_bound(candidates_.begin(), next, next->reward, std::greater(), &Candidate::reward);
    std::rotate(place, next, next + 1);
  }
  candidates_.resize((candidates_.size() + 1) / 2);
}

std::optional<Move> Search::think() {
  for (int done = 0; candidates_.size() > 1;) {
    if (done >= playouts_per_tick) return std::nullopt;
    try_all_on_next_guess();
    done += static_cast<int>(candidates_.size());
    playouts_in_round_ += static_cast<int>(candidates_.size());
    if (playouts_in_round_ < playouts_per_round_) continue;
    playouts_in_round_ = 0;
    drop_worse_half();
  }
  return candidates_[0].move;
}

}  // namespace ochi::sevens
