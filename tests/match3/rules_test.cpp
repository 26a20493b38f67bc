#include <gmock/gmock.h>

#include "games/match3/rules/deal.hpp"
#include "match3/support.hpp"

namespace ochi::match3 {
namespace {

using testing::ElementsAre;

/// The rows after a swap's first clear, before anything falls.
Rows after_swap(const Rows& rows, Cell from, Cell to, Specials specials = Specials::arcade) {
  Field field = field_of(rows);
  const Swap swap = Swap::between(from, to);
  EXPECT_TRUE(swaps_of(field, specials).contains(swap));
  exchange(field, swap);
  apply(field, clear_after(field, swap, specials));
  return rows_of(field, {board_size, static_cast<int>(rows.size())});
}

Clear clear_of(const Rows& rows, Cell from, Cell to) {
  return foresee(field_of(rows), Swap::between(from, to), Specials::arcade);
}

Field messy_field(Random& random, Specials specials) {
  Field field = deal(random);
  field.put(pick_cells(all_cells, random.below(12), random),
            {0, random.percent(50) ? Form::blocker : Form::hard_blocker});
  field.remove(pick_cells(all_cells, random.below(4), random));
  if (specials != Specials::none) field.put(pick_cells(all_cells, random.below(3), random), {0, Form::cube});
  field.remove(lines_of(field, specials).cells());
  return field;
}

TEST(Match3Rules, LinesAreFoundInEveryRowAndColumnAndNeverRoundAnEdge) {
  for (int index = 0; index < cell_count; ++index) {
    const Cell cell = Cell::numbered(index);
    for (const int step : {1, board_size}) {
      Field field;
      for (int place = 0; place < 3; ++place) field.put(Bits{1} << (index + place * step) % cell_count, {5});
      const bool fits = (step == 1 ? cell.y : cell.x) + 3 <= board_size;
      EXPECT_EQ(plain_lines(field).cells(), fits ? field.filled() : 0) << index << ' ' << step;
    }
  }
}

TEST(Match3Rules, LegalSwapsAreThoseThatMakeALineOrUseACube) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const auto specials = static_cast<Specials>(round % 3);
    const Field field = messy_field(random, specials);
    const Swaps swaps = swaps_of(field, specials);
    for (int number = 0; number < Swap::count; ++number) {
      const Swap swap{number};
      bool is_legal =
          are_neighbours(swap.first(), swap.second()) && (swap.cells() & (~field.filled() | field.blockers())) == 0;
      if (is_legal) {
        Field after = field;
        exchange(after, swap);
        is_legal = uses_cube(after, swap, specials) || !lines_of(after, specials).empty();
      }
      ASSERT_EQ(swaps.contains(swap), is_legal) << json_rows(rows_of(field)) << ' ' << number;
    }
  }
}

TEST(Match3Rules, FallingKeepsEachColumnsOrderAndLeavesNoGap) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    Field field = messy_field(random, Specials::arcade);
    field.remove(random.next());
    Field expected;
    std::array<int, board_size> heights{};
    for_each_cell(field.filled(),
                  [&](Cell cell) { expected.put(Cell{cell.x, heights[cell.x]++}.bit(), field.at(cell)); });
    fall(field);
    ASSERT_EQ(field, expected);
  }
}

TEST(Match3Rules, NewGemsComeEvenly) {
  Random random(3);
  std::array<int, kind_count> counts{};
  for (int round = 0; round < 1094; ++round) {
    Field field;
    refill(field, random);
    for (int kind = 1; kind <= kind_count; ++kind) counts[kind - 1] += std::popcount(field.of_kind(kind));
  }
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Match3Rules, ANewBoardHasNoLineAndAMove) {
  Random random(4);
  for (int round = 0; round < 3000; ++round) {
    const Field field = deal(random);
    ASSERT_EQ(field.plain(), all_cells);
    ASSERT_TRUE(plain_lines(field).empty());
    ASSERT_FALSE(plain_swaps(field).empty());
  }
}

TEST(Match3Rules, AShuffleKeepsTheGemsAndFindsAMove) {
  Random random(5);
  const Field dead = field_of(over_dead({"A#    %"}));
  ASSERT_TRUE(swaps_of(dead, Specials::arcade).empty());
  const Shuffle shuffle = shuffled(dead, Specials::arcade, random).value_or(Shuffle());
  EXPECT_TRUE(plain_lines(shuffle.field).empty());
  EXPECT_FALSE(plain_swaps(shuffle.field).empty());
  EXPECT_EQ(std::set(shuffle.sources.begin(), shuffle.sources.end()).size(), cell_count);
  for_each_cell(all_cells, [&](Cell cell) {
    EXPECT_EQ(shuffle.field.at(cell), dead.at(Cell::numbered(shuffle.sources[cell.index()])));
  });
  EXPECT_FALSE(shuffled(field_of(Rows(board_size, "########")), Specials::arcade, random));
}

TEST(Match3Specials, FourLeaveAFlameWhereTheGemWasMoved) {
  EXPECT_THAT(after_swap({"..1.....", "11213..."}, {2, 1}, {2, 0}), ElementsAre("..2.....", "..A.3..."));
  EXPECT_THAT(after_swap({"3.......", "23......", "3.......", "3......."}, {1, 2}, {0, 2}),
              ElementsAre("........", "C2......", "........", "........"));
}

TEST(Match3Specials, AnLOrATClearsBothArmsAndLeavesAStar) {
  EXPECT_THAT(after_swap({".2......", ".2......", "2522...."}, {0, 0}, {1, 0}),
              ElementsAre("........", "........", "5I......"));
  EXPECT_THAT(after_swap({".4......", ".4......", "454.....", ".4......"}, {1, 0}, {1, 1}),
              ElementsAre("........", "........", ".K......", ".5......"));
}

TEST(Match3Specials, FiveLeaveACubeEvenWithASecondArm) {
  EXPECT_THAT(after_swap({"..6.....", "66166..."}, {2, 1}, {2, 0}), ElementsAre("..1.....", "..*....."));
  EXPECT_THAT(after_swap({"..6.....", "..6.....", "66166...", "..6....."}, {2, 0}, {2, 1}),
              ElementsAre("........", "........", "..*.....", "..1....."));
}

TEST(Match3Specials, SixOrMoreLeaveANovaInTheirMiddle) {
  for (const char* row : {"777777..", "7777777.", "77777777"}) {
    const Field field = field_of({row});
    const Clear clear = clear_lines(field, plain_lines(field), 0, Specials::arcade);
    ASSERT_EQ(std::popcount(clear.made.filled()), 1);
    EXPECT_EQ(clear.made.at({(clear.longest - 1) / 2, 0}), (Gem{7, Form::nova}));
  }
}

TEST(Match3Specials, LinesThatOnlyTouchAreTwoPlainLines) {
  const Field field = field_of({"111.....", ".111...."});
  const Clear clear = clear_lines(field, plain_lines(field), 0, Specials::arcade);
  EXPECT_EQ(clear.made, Field());
  EXPECT_EQ(clear.worth, 2);
}

TEST(Match3Specials, AFlameAStarAndANovaClearTheirShapes) {
  const auto with = [](char gem) { return over_dead({"    2", {' ', ' ', '2', gem}, "", "", ""}); };
  EXPECT_THAT(after_swap(with('B'), {4, 4}, {4, 3}), ElementsAre("12345671", "34567123", "56712345", "71...567",
                                                                 "23...712", "45...234", "67123456", "12345671"));
  EXPECT_THAT(after_swap(with('I'), {4, 4}, {4, 3}), ElementsAre("123.5671", "345.7123", "567.2345", "712.6567",
                                                                 "........", "456.1234", "671.3456", "123.5671"));
  EXPECT_THAT(after_swap(with('P'), {4, 4}, {4, 3}), ElementsAre("12...671", "34...123", "56...345", "........",
                                                                 "........", "........", "67...456", "12...671"));
}

TEST(Match3Specials, ABlastStopsAtTheEdges) {
  EXPECT_EQ(blast_of(Form::flame, {0, 7}),
            field_of({"11......", "11......", "........", "........", "........", "........", "........", "........"})
                .filled());
  EXPECT_EQ(std::popcount(blast_of(Form::flame, {7, 0})), 4);
  EXPECT_EQ(std::popcount(blast_of(Form::nova, {7, 7})), 28);
}

TEST(Match3Specials, TheySetEachOtherOffAndABlastedCubeTakesThatKind) {
  EXPECT_THAT(after_swap({"3.4....3", "J21....*", "A12....4"}, {2, 1}, {2, 0}),
              ElementsAre("..4.....", "........", ".......4"));
}

TEST(Match3Specials, ANewGemOutlivesTheBlastOfItsOwnLine) {
  EXPECT_THAT(after_swap({"331.....", "1A213..."}, {2, 1}, {2, 0}), ElementsAre("........", "..A.3..."));
}

TEST(Match3Specials, ACubeClearsTheKindThatItIsSwappedWith) {
  EXPECT_THAT(after_swap({"2.3.2..2", "*21345.2"}, {0, 0}, {1, 0}), ElementsAre("..3.....", "..1345.."));
}

TEST(Match3Specials, TwoCubesClearTheBoard) {
  EXPECT_EQ(clear_of(over_dead({"**  %A"}), {0, 0}, {1, 0}).gone, all_cells);
}

TEST(Match3Specials, ACubeTurnsAKindIntoFlamesOrStars) {
  EXPECT_THAT(after_swap({"....4564", "3...5245", "*B3.6456"}, {0, 0}, {1, 0}),
              ElementsAre(".......4", ".......5", "..3....6"));
  EXPECT_THAT(after_swap({"3.4.5.6.", "..3.4.2.", "*I......"}, {0, 0}, {1, 0}),
              ElementsAre("..4.5...", "........", "........"));
}

TEST(Match3Specials, ZooHasNoneAndQuestOnlyItsWildGem) {
  EXPECT_THAT(after_swap({"..6.....", "66166..."}, {2, 1}, {2, 0}, Specials::none),
              ElementsAre("..1.....", "........"));
  EXPECT_THAT(after_swap({"..6.....", "66166..."}, {2, 1}, {2, 0}, Specials::wild),
              ElementsAre("..1.....", "..*....."));
  EXPECT_THAT(after_swap({"..1.....", "11213..."}, {2, 1}, {2, 0}, Specials::wild),
              ElementsAre("..2.....", "....3..."));
}

TEST(Match3Specials, AWildGemJoinsManaButNotSkulls) {
  EXPECT_THAT(after_swap({"..4.....", "4*6....."}, {2, 1}, {2, 0}, Specials::wild),
              ElementsAre("..6.....", "........"));
  EXPECT_TRUE(swaps_of(field_of({"..5.....", "5*6....."}), Specials::wild).empty());
}

TEST(Match3Blockers, TheyCannotBeSwappedOrMatched) {
  const Field field = field_of({"..1.....", "11#.###.", "....*#.."});
  EXPECT_TRUE(plain_lines(field).empty());
  EXPECT_TRUE(swaps_of(field, Specials::arcade).empty());
}

TEST(Match3Blockers, AClearBesideThemBreaksOrCracksThemAndABlastBreaksAny) {
  EXPECT_THAT(after_swap({"#%1#....", "112%#..."}, {2, 1}, {2, 0}), ElementsAre(".#2#....", "...##..."));
  EXPECT_THAT(after_swap({"%%1%....", "1A2....."}, {2, 1}, {2, 0}), ElementsAre("...#....", "........"));
}

TEST(Match3Score, ThreeAreWorthOneAndEachFurtherGemOneMore) {
  EXPECT_EQ(clear_of({"..1.....", "112....."}, {2, 1}, {2, 0}).worth, 1);
  EXPECT_EQ(clear_of({"221.....", "112....."}, {2, 1}, {2, 0}).worth, 2);
  EXPECT_EQ(clear_of({"..1.....", "1121...."}, {2, 1}, {2, 0}).worth, 2);
  EXPECT_EQ(clear_of({".2......", ".2......", "2522...."}, {0, 0}, {1, 0}).worth, 3);
  EXPECT_EQ(clear_of({"3#1.....", "1A2....."}, {2, 1}, {2, 0}).worth, 3);
}

Rank rank_of_kinds(std::array<int, hand_size> kinds) {
  std::ranges::transform(kinds, kinds.begin(), [](int kind) { return kind == 0 ? wild_card : card_of(kind); });
  return rank_of(kinds);
}

TEST(Match3Poker, EveryHandHasItsRankAndPoints) {
  const auto points = [](std::array<int, hand_size> kinds) { return terms_of(rank_of_kinds(kinds)).points; };
  EXPECT_EQ(points({1, 2, 3, 4, 1}), 2'500);
  EXPECT_EQ(points({7, 2, 3, 4, 1}), 5'000);
  EXPECT_EQ(points({1, 2, 3, 2, 1}), 7'500);
  EXPECT_EQ(points({6, 2, 6, 4, 6}), 10'000);
  EXPECT_EQ(points({6, 2, 6, 2, 6}), 15'000);
  EXPECT_EQ(points({5, 5, 3, 5, 5}), 30'000);
  EXPECT_EQ(points({7, 7, 7, 7, 7}), 50'000);
}

TEST(Match3Poker, WildAndSplitCardsCountAsWhatIsBest) {
  EXPECT_EQ(rank_of_kinds({1, 2, 3, 4, 0}), Rank::spectrum);
  EXPECT_EQ(rank_of_kinds({1, 1, 3, 3, 0}), Rank::full_house);
  EXPECT_EQ(rank_of_kinds({1, 0, 3, 0, 0}), Rank::four_of_a_kind);
  EXPECT_EQ(rank_of_kinds({0, 0, 0, 0, 0}), Rank::flush);
  EXPECT_EQ(rank_of(std::array{card_of(2), card_of(2), card_of(1) | card_of(2), card_of(1), card_of(5)}),
            Rank::three_of_a_kind);
}

TEST(Match3Poker, AMoveDealsItsColourOrBothOrAWildCard) {
  const auto card = [](const Rows& rows) {
    Field field = field_of(rows);
    exchange(field, Swap::between(pushed, gap));
    return card_dealt(field, Swap::between(pushed, gap), clear_of(rows, pushed, gap));
  };
  EXPECT_EQ(card({"..3.....", "332....."}), card_of(3));
  EXPECT_EQ(card({"223.....", "332....."}), card_of(2) | card_of(3));
  EXPECT_EQ(card({"..3.....", "C32....."}), wild_card);
  EXPECT_EQ(card({"..*.....", "..2....."}), wild_card);
}

}  // namespace
}  // namespace ochi::match3
