#include "games/sevens/bot/search.hpp"

#include <algorithm>

namespace ochi::sevens {
namespace {

constexpr int playouts_per_tick = 600;
/// On top of the points for the place.
constexpr int reward_for_first = 12;
/// For the tactician's move, so that a little luck in few playouts does not overrule it.
constexpr int head_start = 30;

}  // namespace

Search::Search(const Knowledge& known, const Temper& temper, int playouts, std::uint64_t seed)
    : table_(known.table), temper_(temper), random_(seed), guess_(known, random_) {
  // Going out is tried only where the tactician sees nothing else.
  const Move usual = tactical_move(table_, known.hand, temper);
  candidates_.push_back({usual, head_start});
  for (const Move move : table_.moves(known.hand)) {
    if (move != usual && (move != pass || table_.chairs[known.seat].passes_left > 0)) candidates_.push_back({move});
  }
  playouts_per_round_ = playouts / std::max(static_cast<int>(std::bit_width(candidates_.size() - 1)), 1);
}

void Search::try_all_on_next_guess() {
  const Playout playout = Playout::next(table_, guess_, random_);
  for (Candidate& candidate : candidates_) {
    const int place = playout.place_after(candidate.move, temper_);
    candidate.reward += table_.seats - place + (place == 1 ? reward_for_first : 0);
  }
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
