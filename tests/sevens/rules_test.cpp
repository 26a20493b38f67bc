#include "games/sevens/bot/habits.hpp"
#include "games/sevens/formats/position.hpp"
#include "games/sevens/rules/audit.hpp"
#include "sevens/support.hpp"

namespace ochi::sevens {
namespace {

std::vector<int> places_in(const Deal& deal) {
  std::vector<int> places;
  places.reserve(deal.table().seats);
  for (int seat = 0; seat < deal.table().seats; ++seat) places.push_back(deal.table().chairs[seat].place);
  EXPECT_STREQ(deal.broken_invariant(), nullptr);
  return places;
}

/// The rule in words, one card at a time.
Cards needed_for(Card wanted, Cards laid, bool has_tunnel) {
  const auto run = [&](int first, int last) {
    Cards all = 0;
    for (int rank = first; rank <= last; ++rank) all |= only(card_at(suit_of(wanted), rank));
    return all;
  };
  const int rank = rank_of(wanted);
  const Cards other_side = rank < seven_rank ? run(seven_rank + 1, rank_count - 1) : run(0, seven_rank - 1);
  if (has_tunnel && (other_side & ~laid) == 0)
    return rank < seven_rank ? run(0, rank - 1) : run(rank + 1, rank_count - 1);
  return rank < seven_rank ? run(rank + 1, seven_rank) : run(seven_rank, rank - 1);
}

TEST(SevensRows, OpenAndNeededCardsAreThoseOfTheRuleInWords) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    Cards laid = sevens_of_all;
    for (int draw = 0; draw <= trial % 4; ++draw) laid |= random.next() & pack;
    const bool has_tunnel = random.percent(50);
    const Rows rows(laid, has_tunnel);
    for (const Card each : Each{pack & ~laid}) {
      const Cards needed = needed_for(each, laid, has_tunnel) & ~laid;
      ASSERT_EQ(has(rows.open(), each), needed == 0) << name_of(each);
      ASSERT_EQ(rows.before(only(each)) & ~laid, needed) << name_of(each);
    }
  }
}

TEST(SevensRows, TheBlockerHoldsBackTheTen) {
  const Rows rows(sevens_of_all | cards("H5 H6 D6 D8 D9"), false);
  EXPECT_EQ(preferred(rows, cards("H3 H4 D3 D5 DT")), cards("H4 D5"));
  EXPECT_EQ(preferred(rows, cards("H2 DT")), cards("DT"));
}

TEST(SevensDeal, AllCardsAreDealtEvenlyAndTheSevenOfDiamondsStarts) {
  Random random(2);
  std::array<int, 4> long_hands{};
  std::array<int, 4> jokers{};
  for (int trial = 0; trial < 2000; ++trial) {
    const Hands hands = shuffled_hands({}, 4, random);
    const Deal deal({}, 4, hands);
    ASSERT_STREQ(deal.broken_invariant(), nullptr);
    ASSERT_EQ(deal.table().laid, sevens_of_all);
    ASSERT_TRUE(has(hands[deal.table().turn], card_at(static_cast<int>(Suit::diamonds), seven_rank)));
    for (int seat = 0; seat < 4; ++seat) {
      long_hands[seat] += count(hands[seat]) - 13;
      jokers[seat] += has(hands[seat], joker) ? 1 : 0;
    }
  }
  for (int seat = 0; seat < 4; ++seat) {
    EXPECT_NEAR(long_hands[seat], 500, 70);
    EXPECT_NEAR(jokers[seat], 500, 70);
  }
}

TEST(SevensJoker, ForcesTheCardOutAndGoesToItsHolder) {
  Deal deal = deal_of({"JOKER SK", "S8 H2", "ST HA", "SJ SQ"});
  EXPECT_FALSE(deal.table().allows(joker_on(card("SK")), deal.hand(0)));
  EXPECT_FALSE(deal.table().allows(joker_on(card("S9")), deal.hand(0)));
  deal.play(joker_on(card("ST")));
  EXPECT_EQ(deal.hand(0), cards("SK"));
  EXPECT_EQ(deal.hand(2), cards("HA JOKER"));
  EXPECT_EQ(deal.table().rows().open(), cards("S8 H2")) << "past a gap, the ten opens nothing";
  EXPECT_EQ(deal.table().turn, 1);
}

TEST(SevensJoker, AsTheLastCardItFinishes) {
  Deal deal = deal_of({"JOKER", "S8 H2", "ST HA"});
  deal.play(joker_on(card("HA")));
  EXPECT_EQ(places_in(deal), (std::vector{1, 0, 0}));
  EXPECT_EQ(deal.hand(2), cards("ST JOKER"));
}

TEST(SevensJoker, ItLeavesWhenItForcesOutALastCard) {
  Deal deal = deal_of({"JOKER SK", "S8", "ST HA"});
  deal.play(joker_on(card("S8")));
  EXPECT_EQ(places_in(deal), (std::vector{0, 1, 0}));
  EXPECT_TRUE(deal.table().joker_has_left);
  EXPECT_EQ(deal.table().turn, 2);
}

TEST(SevensJoker, WhereBothFinishItsPlayerIsFirst) {
  Deal deal = deal_of({"JOKER", "ST HA", "S8"});
  deal.play(joker_on(card("S8")));
  EXPECT_EQ(places_in(deal), (std::vector{1, 3, 2}));
  EXPECT_TRUE(deal.table().is_over());
}

TEST(SevensPasses, TheFourthPutsAPlayerOutAndTheirJokerLeaves) {
  Deal deal = deal_of({"JOKER S9 H8", "S8 ST", "SJ HK", "SQ DA"});
  for (int turn = 0; turn < 12; ++turn) deal.play(pass);
  EXPECT_EQ(places_in(deal), (std::vector{0, 0, 0, 0}));
  deal.play(pass);
  EXPECT_EQ(places_in(deal), (std::vector{4, 0, 0, 0}));
  EXPECT_TRUE(deal.table().joker_has_left);
  EXPECT_EQ(deal.table().rows().open(), cards("S8 HK DA"));
  deal.play(pass);
  deal.play(card("HK"));
  deal.play(pass);
  EXPECT_EQ(places_in(deal), (std::vector{4, 3, 1, 2})) << "the last one playing is placed at once";
  EXPECT_EQ(deal.table().points_of(2), 3);
}

TEST(SevensHouse, TheJokerCanBeKeptToOpenings) {
  const Deal deal = deal_of({"JOKER H2", "S8 HA", "S9 D3"}, {.joker_needs_opening = true});
  EXPECT_EQ(deal.table().joker_places(deal.hand(0)), cards("S8 D3"));
}

TEST(SevensHouse, TheJokerCanTakeTheCardBeyondIt) {
  Deal deal = deal_of({"JOKER S9 ST", "S8 HA", "D3"}, {.joker_takes_partner = true});
  deal.play(joker_on(card("S8")));
  EXPECT_EQ(deal.hand(0), cards("ST"));

  Deal turned = deal_of({"JOKER S3 S5", "S4 HA", "D3"}, {.joker_takes_partner = true, .has_tunnel = true});
  turned.play(joker_on(card("S4")));
  EXPECT_EQ(turned.hand(0), cards("S3"));
}

TEST(SevensHouse, FinishingOnTheJokerCanBeAFoul) {
  for (const std::string_view hand : {"JOKER", "JOKER S9"}) {
    Deal deal = deal_of({hand, "S8 HA", "D3"}, {.joker_takes_partner = true, .joker_finish_is_foul = true});
    deal.play(joker_on(card("S8")));
    EXPECT_EQ(places_in(deal), (std::vector{3, 0, 0}));
    EXPECT_EQ(deal.hand(1), cards("HA JOKER"));
  }
}

TEST(SevensHouse, TheTunnelTurnsTheOtherSide) {
  Deal deal = deal_of({"SK S5", "SA S2", "S4 S3"}, {.has_tunnel = true});
  EXPECT_EQ(deal.table().rows().open(), cards("SK S5"));
  deal.play(card("SK"));
  EXPECT_EQ(deal.table().rows().open(), cards("SA"));
}

TEST(SevensHouse, UnderAllSwitchesRandomDealsEndWithAPlaceForEveryone) {
  Random random(3);
  for (int seats = fewest_players; seats <= max_seats; ++seats) {
    for (int switches = 0; switches < 32 * (most_passes + 1); ++switches) {
      const auto is_on = [&](int bit) { return (switches >> bit & 1) != 0; };
      const House house{static_cast<std::uint8_t>(switches / 32), is_on(0), is_on(1), is_on(2), is_on(3), is_on(4)};
      const Audit found = audit(house, seats, 20, random);
      ASSERT_STREQ(found.broken, nullptr) << seats << " seats, switches " << switches;
      ASSERT_EQ(found.ranked, 20);
    }
  }
}

TEST(SevensPosition, ABadOneIsRefusedWithItsCause) {
  Random random(4);
  for (const auto& bad : std::vector<std::pair<std::string_view, std::string_view>>{
           {R"({"hands": [["S1"]]})", "S1"},
           {R"({"hands": [["S8"], ["s8"]]})", "already somewhere else"},
           {R"({"hands": [["S7"]]})", "has a seven"},
           {R"({"hands": [["S8"], [], ["S9"]]})", "seat 1 with no cards"},
           {R"({"hands": [], "table": ["JOKER"]})", "never stays"},
           {R"({"hands": [], "passes_left": [4]})", "passes_left"},
           {R"({"hands": [], "turn": 3})", "turn"}}) {
    EXPECT_TRUE(refuses([&] { read_position(bad.first, {}, 3, random); }, bad.second));
  }
  EXPECT_TRUE(
      refuses([&] { read_position(R"({"hands": [["JOKER"]]})", {.has_joker = false}, 3, random); }, "switched off"));
}

}  // namespace
}  // namespace ochi::sevens
