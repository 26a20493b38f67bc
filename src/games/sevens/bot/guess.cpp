#include "games/sevens/bot/guess.hpp"

#include <algorithm>

#include "games/sevens/bot/habits.hpp"

namespace ochi::sevens {
namespace {

constexpr int bit = 8;
constexpr int unthinkable = 16 * bit;
/// Of one choice among so many. At most eight cards are ever open.
constexpr std::array<int, 9> surprise_among{0, 0, 8, 13, 16, 19, 21, 22, 24};
constexpr int swaps_at_start = 400;
constexpr int swaps_per_shift = 8;

constexpr int certain = 1 << 20;

int chance_of(int surprise) {
  constexpr std::array<int, bit> eighths{1024, 939, 861, 790, 724, 664, 609, 558};
  return surprise >= 20 * bit ? 0 : eighths[surprise % bit] * (certain / 1024) >> (surprise / bit);
}

int least(const std::array<int, style_count>& surprise) { return std::ranges::min(surprise); }

}  // namespace

Guess::Guess(const Knowledge& known, Random& random) : house_(known.table.house) {
  const Table& table = known.table;
  hands_[known.seat] = known.hand;
  unseen_ = pack & ~table.laid & ~known.hand;
  std::int8_t joker_holder = Turn::none;
  for (const Turn& turn : known.history) {
    if (turn.holder != Turn::none) joker_holder = turn.holder;
  }
  if (house_.has_joker && !table.joker_has_left && !has(known.hand, joker)) {
    (joker_holder == Turn::none ? unseen_ : hands_[joker_holder]) |= only(joker);
  }
  gather_clues(known);

  for (const Card card : Each{unseen_}) hidden_.push_back({card, 0});
  random.shuffle(hidden_);
  int seat = 0;
  for (Hidden& hidden : hidden_) {
    while (count(hands_[seat]) == table.chairs[seat].cards) ++seat;
    hidden.seat = seat;
    hands_[seat] |= only(hidden.card);
  }
  for (int each = 0; each < table.seats; ++each) surprises_[each] = surprise_at(each, hands_[each]);
  try_swaps(swaps_at_start, random);
}

// Backwards, putting each card back in the hand that it came from.
void Guess::gather_clues(const Knowledge& known) {
  Hands held = hands_;
  for (int index = known.history.size() - 1; index >= 0; --index) {
    const Turn& turn = known.history[index];
    if (is_plain(turn.move)) held[turn.seat] |= only(turn.move);
    if (turn.partner != Turn::none) held[turn.seat] |= only(turn.partner);
    if (turn.holder != Turn::none) {
      held[turn.holder] = (held[turn.holder] & ~only(joker)) | only(place_of(turn.move));
      held[turn.seat] |= only(joker);
    }
    if (turn.seat == known.seat || !known.table.chairs[turn.seat].is_playing()) continue;
    const Rows rows(turn.laid_before, house_.has_tunnel);
    clues_[turn.seat].push_back({rows, rows.open(), held[turn.seat], turn.move});
  }
}

Guess::Surprise Guess::surprise_at(int seat, Cards hand) const {
  int careless = 0;
  int blocking = 0;
  int cunning = 2 * bit;
  for (const Clue& clue : clues_[seat]) {
    const Cards held = (hand & unseen_) | clue.held;
    const Cards playable = held & clue.open;
    if (is_plain(clue.move)) {
      const Cards liked = preferred(clue.rows, held);
      const int among_all = surprise_among[count(playable)];
      const int among_liked = surprise_among[count(liked)];
      careless += among_all;
      blocking += has(liked, clue.move) ? among_liked : unthinkable;
      cunning += has(liked, clue.move) ? among_liked + 2 : among_all + 2 * bit;
    } else if (playable != 0 || (clue.move == pass && has(held, joker))) {
      careless += unthinkable;
      blocking += unthinkable;
      const bool had_use = (playable & clue.rows.before(held)) != 0;
      cunning += clue.move == pass && had_use ? 3 * bit : 2 * bit;
    }
  }
  return {careless, blocking, cunning};
}

void Guess::try_swaps(int tries, Random& random) {
  for (; tries > 0 && hidden_.size() > 1; --tries) {
    Hidden& one = hidden_[random.below(hidden_.size())];
    Hidden& other = hidden_[random.below(hidden_.size())];
    if (one.seat == other.seat) continue;
    const Cards both = only(one.card) | only(other.card);
    const Surprise first = surprise_at(one.seat, hands_[one.seat] ^ both);
    const Surprise second = surprise_at(other.seat, hands_[other.seat] ^ both);
    const int rise = least(first) + least(second) - least(surprises_[one.seat]) - least(surprises_[other.seat]);
    if (rise > 0 && random.below(certain) >= chance_of(rise)) continue;
    hands_[one.seat] ^= both;
    hands_[other.seat] ^= both;
    surprises_[one.seat] = first;
    surprises_[other.seat] = second;
    std::swap(one.card, other.card);
  }
}

void Guess::shift(Random& random) { try_swaps(swaps_per_shift, random); }

Style Guess::style_of(int seat, Random& random) const {
  std::array<int, style_count> bounds{};
  int sum = 0;
  for (int style = 0; style < style_count; ++style) {
    sum += chance_of(surprises_[seat][style] - least(surprises_[seat]));
    bounds[style] = sum;
  }
  return static_cast<Style>(std::ranges::upper_bound(bounds, random.below(sum)) - bounds.begin());
}

}  // namespace ochi::sevens
