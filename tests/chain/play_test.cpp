#include <set>

#include "chain/support.hpp"
#include "games/chain/play/supply.hpp"
#include "games/chain/play/tuning.hpp"
#include "games/chain/view/motion.hpp"
#include "store/records.hpp"

namespace ochi::chain {
namespace {

using enum Button;

/// A red pivot that drops where it spawns sets off three links.
const Rows three_links{"...BG.", "...RBG", "Y..RBG", "Y..RBG"};

int nuisance_in(const Field& field) {
  int count = 0;
  for_each_blob(field, [&](Cell /*cell*/, Blob blob) { count += blob == Blob::nuisance ? 1 : 0; });
  return count;
}

TEST(ChainSupply, OpensWithThreeColoursAtMostAndDealsThemEvenly) {
  for (int seed = 0; seed < 300; ++seed) {
    const int colours = 3 + seed % 3;
    Palette palette;
    while (palette.size() < colours) palette.push_back(colour_at(palette.size()));
    Supply supply({}, palette, seed);
    std::map<Blob, int> counts;
    for (int index = 0; index < 120; ++index) {
      const Pair pair = supply.take();
      ++counts[pair.pivot];
      ++counts[pair.child];
      ASSERT_TRUE(index != 1 || counts.size() <= 3);
    }
    for (const auto& [colour, count] : counts) ASSERT_EQ(count, 240 / colours);
  }
}

TEST(ChainSupply, GivesBothPlayersTheSamePairsWhateverFallsOnThem) {
  Table table("versus", "", {}, "cpu:4,cpu:3");
  std::array<std::map<int, std::string>, 2> dealt;
  bool has_fallen = false;
  for (; table.live.match().phase() == Match::Phase::playing; table.run(1)) {
    for (const int seat : {0, 1}) {
      const Scene scene = table.scene(seat);
      if (scene.phase == Phase::steering) dealt[seat][scene.tally.pairs] = letters_of(scene.pair.colours());
      has_fallen |= nuisance_in(scene.field) > 0;
    }
  }
  EXPECT_TRUE(has_fallen);
  for (std::size_t index = 0; index < std::min(dealt[0].size(), dealt[1].size()); ++index)
    EXPECT_EQ(dealt[0][index], dealt[1][index]);
}

TEST(ChainPlay, APairGlidesSplitsAndScoresItsSoftDrop) {
  Table table("endless", position({"...#..", "...#.."}, {"RG"}));
  table.run(8);
  EXPECT_NEAR(table.scene().pair.lift().to_float(), 0.25, 0.001);
  table.tap({turn_right});
  table.drop();
  EXPECT_EQ(rows_of(table.scene().field), (Rows{"...G..", "...#..", "..R#.."}));
  EXPECT_EQ(table.scene().tally.score, 9);
}

TEST(ChainPlay, HardDropIsASwitch) {
  for (const bool is_on : {false, true}) {
    Table table("endless", "", {is_on ? "hard_drop=1" : "hard_drop=0"});
    table.tap({hard_drop});
    EXPECT_EQ(table.scene().field.count(), is_on ? 2 : 0);
  }
}

TEST(ChainPlay, ASecondPressFlipsThePairBetweenTwoWalls) {
  Table table("practice", position(Rows(12, ".#.#.."), {"RG"}));
  table.tap({turn_right});
  EXPECT_EQ(table.pose().turn, 0);
  table.tap({turn_right});
  table.drop();
  EXPECT_EQ(table.scene().field.at({2, 0}), Blob::green);
}

TEST(ChainPlay, APairClimbsAStepAtAHumanPace) {
  Table table("endless", position(on_towers({".#...."}, ".##...", 11), {"RG"}));
  for (const Button button : {turn_right, turn_right, turn_right, left}) {
    table.run(9);
    table.tap({button});
  }
  EXPECT_EQ(table.pose(), (Pose{{1, 12}, 3}));
}

TEST(ChainPlay, APairLocksInTheEndHoweverItIsTurned) {
  Table table("versus", "", {}, "human,human");
  for (int tick = 0; tick < 3000 && table.scene().tally.pairs == 0; ++tick) table.tap({turn_right});
  EXPECT_EQ(table.scene().tally.pairs, 1);
}

TEST(ChainPlay, APairCannotBeKeptHovering) {
  Table table("endless");
  while (!table.scene().pair.is_grounded({})) table.run(1);
  table.tap({turn_right, turn_right});
  for (int press = 0; press < 30 && table.scene().tally.pairs == 0; ++press) {
    table.tap({turn_right, turn_left, turn_left});
    table.run(9);
    table.tap({turn_right, turn_left});
  }
  EXPECT_EQ(table.scene().tally.pairs, 1);
}

TEST(ChainPlay, DealsTheColoursOfItsPosition) {
  const Palette palette = Table("practice", position({"PPRBY."}, {})).scene().terms.palette;
  EXPECT_EQ(std::set(palette.begin(), palette.end()), (std::set{Blob::red, Blob::blue, Blob::yellow, Blob::purple}));
}

TEST(ChainNuisance, ThatCrossesInFlightCancels) {
  for (const int lag : {0, 30}) {
    Table table("duel", position(three_links, {"RP"}), {"hard_drop=1"});
    table.tap({hard_drop}, 1);
    table.run(lag);
    table.tap({hard_drop}, 0);
    table.run(300);
    EXPECT_EQ(table.scene().tally.sent, 14);
    EXPECT_EQ(table.scene(0).tray.total() + table.scene(1).tray.total(), 0);
  }
}

TEST(ChainPlay, IsLostOnlyWhenTheSpawnStaysFilled) {
  for (const char* pair : {"RR", "GG"}) {
    Table table("endless", position(on_towers(Rows(3, "..R..."), "..#...", 8), {pair}));
    table.drop();
    EXPECT_EQ(table.scene().phase, pair[0] == 'R' ? Phase::steering : Phase::lost);
  }
}

TEST(ChainPlay, APositionThatHangsOrPopsIsPlayedOutFirst) {
  Table table("practice", position({"RR....", "......", "RRG..."}, {"BB"}));
  table.run(200);
  EXPECT_EQ(rows_of(table.scene().field), Rows{"..G..."});
  EXPECT_EQ(std::pair(table.scene().phase, table.scene().tally.pairs), std::pair(Phase::steering, 0));
}

TEST(ChainNuisance, FallsOnlyAfterTheChainHasEndedAndAPairIsPlaced) {
  Table table("duel", position(three_links, {"RP", "PY", "YP"}));
  table.press(soft_drop);
  while (table.scene(1).tray.total() == 0) table.run(1);
  table.release(soft_drop);
  table.tap({left, left}, 1);
  table.drop(1);
  EXPECT_TRUE(table.scene().is_chaining);
  EXPECT_EQ(nuisance_in(table.scene(1).field), 0);
  while (table.scene(1).tray.ready == 0) table.run(1);
  // 1,000 points and 11 for the drop.
  EXPECT_EQ(table.scene(1).tray.total(), 14);
  table.tap({left, left}, 1);
  const Heights before = table.scene(1).field.heights();
  table.drop(1);
  std::multiset<int> added;
  for (int x = 0; x < field_width; ++x) added.insert(table.scene(1).field.height(x) - before[x] - (x == 0 ? 2 : 0));
  EXPECT_EQ(added, (std::multiset{2, 2, 2, 2, 3, 3}));
}

TEST(ChainNuisance, IsCancelledInTheTickOfThePopAndTheTrayShowsWhatIsLeft) {
  Table table("duel", position(three_links, {"RP"}, 50));
  table.press(soft_drop);
  while (table.scene().chain.chain < 3) table.run(1);
  table.release(soft_drop);
  EXPECT_EQ(table.scene().tray.total(), 36);
  EXPECT_EQ(tray_icons(table.scene().tray.total(), 6), (std::vector{3, 4}));
  while (table.scene().tally.pairs == 0) table.run(1);
  EXPECT_EQ(nuisance_in(table.scene().field), most_nuisance_at_once);
  EXPECT_EQ(std::pair(table.scene().tray.total(), table.scene(1).tray.total()), std::pair(6, 50));
  EXPECT_EQ(tray_icons(720 + 360 + 180 + 30 + 6 + 2, 6), (std::vector{0, 1, 2, 3, 4, 5}));
}

TEST(ChainNuisance, NeitherCoversAFullColumnNorStacksAboveTheHiddenRow) {
  const Rows rows = on_towers({"R.....", "GB...."}, "##....", 11);
  for (const int waiting : {5, 30}) {
    Table table("duel", position(rows, {"RY"}, waiting));
    table.drop();
    const Field field = table.scene().field;
    EXPECT_EQ(field.at({0, 12}), Blob::red);
    EXPECT_EQ(field.heights(), waiting == 5 ? (Heights{13, 13, 3, 1, 1, 1}) : (Heights{13, 13, 7, 5, 5, 5}));
  }
}

TEST(ChainNuisance, AnAllClearAddsThirtyToTheNextChain) {
  Table table("duel", position({".RR..."}, {"RR", "GG", "GG"}));
  table.drop();
  EXPECT_TRUE(table.scene().has_all_clear);
  EXPECT_EQ(table.scene().tally.sent, 0);
  table.drop();
  table.drop();
  // Two pops of 40 and three drops make one more.
  EXPECT_EQ(table.scene().tally.sent, 31);
}

TEST(ChainNuisance, GetsCheaperFrom96Seconds) {
  std::vector<int> prices;
  for (int seconds = 95; seconds < 300; seconds += 16)
    prices.push_back(points_per_nuisance(seconds * ticks_per_second));
  EXPECT_EQ(prices, (std::vector{70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1}));
  EXPECT_EQ(points_per_nuisance(96 * ticks_per_second), 52);
}

TEST(ChainView, ThePreviewDoesNotCountTheHiddenRow) {
  for (const int tower : {8, 9}) {
    Table table("practice", position(on_towers({".R....", ".R...."}, ".#....", tower), {"RR"}));
    table.tap({left});
    EXPECT_EQ(preview_of(table.scene(), table.scene().pair.pose().placement()).popping.count(), tower == 8 ? 5 : 0);
  }
}

TEST(ChainView, JoinsBlobsOnlyAtRestAndInSight) {
  Table table("practice", position(on_towers({"G.....", "G....."}, "#.....", 11), {"RR"}));
  const auto joined = [&] {
    return std::ranges::count_if(field_blobs(table.scene(), 0),
                                 [](const ShownBlob& blob) { return blob.look.joints != 0; });
  };
  table.tap({hard_drop});
  EXPECT_EQ(joined(), 0);
  table.run(bounce_ticks);
  EXPECT_EQ(joined(), 2);
}

TEST(ChainCpu, EveryLegalMoveIsInsideTheFieldAndIsWhereThePairEnds) {
  Random random(1);
  int climbs = 0;
  for (int round = 0; round < 25; ++round) {
    Field field;
    for (int x = 0; x < field_width; ++x) {
      for (int height = random.between(9, x == spawn_cell.x ? 11 : 13); height > 0; --height)
        field.stack(x, Blob::nuisance);
    }
    const std::string start = position(rows_of(field), {"RG"});
    for (const Move move : Table("practice", start).live.match().seen(0, 0)->legal_moves()) {
      ASSERT_TRUE(placement_numbered(move).is_inside());
      Table table("practice", start, {"hard_drop=0"});
      while (table.scene().phase == Phase::steering) {
        Inputs inputs;
        ASSERT_TRUE(table.live.match().seen(0, 0)->steer(move, inputs));
        for (const Input& input : inputs) table.live.push(0, input);
        table.run(2);
      }
      Field expected = field;
      place(expected, {Blob::red, Blob::green}, placement_numbered(move));
      ASSERT_EQ(rows_of(table.scene().field), rows_of(expected));
      climbs += table.pose().pivot.y == shown_rows ? 1 : 0;
    }
  }
  EXPECT_GT(climbs, 10);
}

TEST(ChainCpu, LevelFiveBuildsAChainOfTen) {
  Table table("endless", "", {}, "cpu:5");
  while (table.scene().tally.best_chain < 10 && table.scene().tally.pairs < 60 && !table.scene().is_over())
    table.run(30);
  EXPECT_GE(table.scene().tally.best_chain, 10);
}

TEST(ChainPuzzles, AreWonByTheGoalLostWithTheLastPairAndRecorded) {
  Records records;
  for (const auto& [number, player] :
       {std::pair("puzzle=25", "cpu:1"), std::pair("puzzle=40", "cpu:3"), std::pair("puzzle=55", "random")}) {
    Table table("puzzle", "", {number}, player);
    table.finish();
    EXPECT_EQ(table.scene().phase, player[0] == 'c' ? Phase::finished : Phase::lost);
    if (const auto entry = entry_of(table.live.match(), 0, "2027-01-02", {})) enter(records, *entry);
  }
  ASSERT_EQ(records.size(), 1);
  EXPECT_EQ(records[0].solved, (std::set{25, 40}));
}

TEST(ChainLessons, ShowWhatTheyTell) {
  std::vector<std::array<int, 3>> outcomes;
  for (const Lesson& lesson : find_game(catalogue(), "chain").lessons) {
    Table table("endless", std::string(lesson.position));
    table.live.set_driver(0, make_scripted_driver(lesson.moves, {45, 16}));
    while (table.scene().tally.pairs < std::ssize(lesson.moves)) table.run(1);
    outcomes.push_back({table.scene().tally.best_chain, nuisance_in(table.scene().field), table.scene().tray.total()});
  }
  EXPECT_EQ(outcomes, (std::vector<std::array<int, 3>>{{1, 0, 0}, {4, 0, 0}, {1, 2, 0}, {3, 0, 0}}));
}

TEST(MixedVersus, NuisanceFromAnotherGameIsHeldForAWhile) {
  Table table("duel", "", {}, "human,tetromino/cpu:5");
  while (table.scene().tray.total() == 0) table.run(1);
  table.run(foreign_hold_ticks - 1);
  EXPECT_EQ(table.scene().tray.ready, 0);
  table.run(1);
  EXPECT_GT(table.scene().tray.ready, 0);
}

TEST(MixedVersus, AChainReachesTheOtherGamesInTheirUnits) {
  for (const auto& [rival, expected] : {std::pair("tetromino", 5), std::pair("sixball", 12)}) {
    Table table("duel", position(three_links, {"RP"}), {}, std::string("human,") + rival + "/human");
    table.drop();
    table.run(attack_flight_ticks);
    const Json waiting = table.live.match().seen(1, 1)->describe()["waiting"];
    EXPECT_EQ(waiting.is_array() ? waiting[0]["balls"] : waiting, expected);
  }
}

}  // namespace
}  // namespace ochi::chain
