#include "games/sevens/encoding.hpp"

#include "games/sevens/seen.hpp"

namespace ochi::sevens {
namespace {

constexpr int pack_size = suit_count * rank_count;

// Seats are counted from the one that looks, in the order of play.
constexpr PartList observed{std::to_array<Part>({{"hand", {suit_count, rank_count}},
                                                 {"table", {suit_count, rank_count}},
                                                 {"open", {suit_count, rank_count}},
                                                 {"has_joker"},
                                                 {"joker_in_play"},
                                                 {"playing", {max_seats}},
                                                 {"turn", {max_seats}},
                                                 {"cards", {max_seats}},
                                                 {"passes_left", {max_seats}},
                                                 {"place", {max_seats}},
                                                 {"points", {max_seats}},
                                                 {"took_joker", {max_seats}},
                                                 {"laid_by", {max_seats, suit_count, rank_count}},
                                                 {"passed_on", {max_seats, suit_count, rank_count}},
                                                 {"rules", {4}},
                                                 {"deals_left"}})};

constexpr int number_in_pack(Card card) { return suit_of(card) * rank_count + rank_of(card); }

}  // namespace

Encoding encoding() { return {.parts = observed.parts, .action_count = 2 * pack_size + 1, .is_real_time = false}; }

std::span<const Part> SeenTable::parts() const { return observed.parts; }

void SeenTable::encode(std::span<float> out) const {
  std::ranges::fill(out, 0);
  const Knowledge& known = scene_.known;
  const Table& table = known.table;
  const auto put_cards = [&](int start, Cards cards) {
    for (const Card card : Each{cards & pack}) out[start + number_in_pack(card)] = 1;
  };
  const auto counted = [&](int seat) { return (seat - std::max(known.seat, 0) + table.seats) % table.seats; };
  put_cards(observed["hand"](), known.hand);
  put_cards(observed["table"](), table.laid);
  put_cards(observed["open"](), table.rows().open());
  out[observed["has_joker"]()] = flag(has(known.hand, joker));
  out[observed["joker_in_play"]()] = flag(table.house.has_joker && !table.joker_has_left);

  out[observed["turn"](counted(table.turn))] = 1;
  for (int seat = 0; seat < table.seats; ++seat) {
    const Chair& chair = table.chairs[seat];
    const int most_points = scene_.sitting.deals * (table.seats - 1);
    out[observed["playing"](counted(seat))] = flag(chair.is_playing());
    out[observed["cards"](counted(seat))] = share_of(int{chair.cards}, 18);
    out[observed["passes_left"](counted(seat))] = share_of(int{chair.passes_left}, most_passes);
    out[observed["place"](counted(seat))] = share_of(int{chair.place}, table.seats);
    out[observed["points"](counted(seat))] = share_of(scene_.sitting.tallies[seat].points, most_points);
  }
  std::optional<int> holder;
  for (const Turn& turn : known.history) {
    if (turn.move == pass) {
      put_cards(observed["passed_on"](counted(turn.seat)), Rows{turn.laid_before, table.house.has_tunnel}.open());
    } else {
      put_cards(observed["laid_by"](counted(is_plain(turn.move) ? turn.seat : turn.holder)), only(place_of(turn.move)));
    }
    if (turn.partner != Turn::none) put_cards(observed["laid_by"](counted(turn.seat)), only(turn.partner));
    if (turn.holder != Turn::none) holder = turn.holder;
  }
  if (holder && !table.joker_has_left) out[observed["took_joker"](counted(*holder))] = 1;

  const House& house = table.house;
  const std::array rules{house.joker_needs_opening, house.joker_takes_partner, house.joker_finish_is_foul,
                         house.has_tunnel};
  std::ranges::transform(rules, &out[observed["rules"]()], flag);
  out[observed["deals_left"]()] = share_of(scene_.sitting.deals - 1 - scene_.sitting.deal, most_deals);
}

std::vector<int> SeenTable::actions_for(std::span<const Move> legal) const {
  std::vector<int> actions(legal.size());
  std::ranges::transform(legal, actions.begin(), [](Move move) {
    return move == pass ? 2 * pack_size : (is_plain(move) ? 0 : pack_size) + number_in_pack(place_of(move));
  });
  return actions;
}

}  // namespace ochi::sevens
