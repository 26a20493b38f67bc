#include <gmock/gmock.h>

#include "games/match3/rules/deal.hpp"
#include "match3/support.hpp"
#include "players/roster.hpp"

namespace ochi::match3 {
namespace {

using enum Input::Kind;

/// With a second move, of (6, 6) up, far from the first.
Rows with_two_moves() {
  Rows rows = line_of('1');
  rows[0] = "12324461";
  rows[1][6] = '4';
  return rows;
}

bool has_swapped(const GemTable& table) { return table.scene().decisions == 1; }

TEST(Match3Hand, ADragSwapsAsSoonAsItIsClearWhichWay) {
  GemTable table("zen", line_of('1'));
  table.send({{pointer_down, 0, point_on(pushed)}, {pointer_move, 0, {270, 125}}});
  EXPECT_EQ(table.scene().hands[0].selected(), pushed);
  table.send({{pointer_move, 0, {270, 105}}});
  EXPECT_TRUE(has_swapped(table));
  table.send({{pointer_move, 0, {700, 105}}, {pointer_up, 0, {700, 105}}});
  table.settle();
  EXPECT_EQ(table.scene().tallies[0].moves, 1);
  EXPECT_TRUE(table.all(Happening::refused).empty());
}

TEST(Match3Hand, AFlickWithNoMoveBetweenSwapsAndOneOffTheEdgeDoesNot) {
  GemTable table("zen", line_of('1'));
  table.send({{pointer_down, 0, point_on({0, 0})}, {pointer_up, 0, {-900, 50}}});
  EXPECT_FALSE(table.scene().hands[0].selected());
  table.send({{pointer_down, 0, point_on(gap)}, {pointer_up, 0, {250, 9000}}});
  EXPECT_TRUE(has_swapped(table));
}

TEST(Match3Hand, ClicksPickMoveAndDropThePickAndSwap) {
  GemTable table("zen", line_of('1'));
  table.click(point_on({3, 1}));
  table.click(point_on(gap));
  EXPECT_EQ(table.scene().hands[0].selected(), gap);
  table.click(point_on(gap));
  EXPECT_FALSE(table.scene().hands[0].selected());
  table.click(point_on(gap));
  table.click(point_on(pushed));
  EXPECT_TRUE(has_swapped(table));
}

TEST(Match3Hand, TheCursorRepeatsStopsAtTheEdgeAndSwaps) {
  GemTable table("zen", line_of('1'));
  table.press(Button::down);
  table.run(10);
  EXPECT_EQ(table.scene().hands[0].cursor(), (Cell{3, 3}));
  table.run(60);
  table.release(Button::down);
  table.tap({Button::left, Button::select, Button::up});
  EXPECT_TRUE(has_swapped(table));
  EXPECT_EQ(table.scene().hands[0].cursor(), pushed);
}

TEST(Match3Play, ASwapThatMakesNoLineChangesNothing) {
  GemTable table("zen", line_of('1'));
  table.play({5, 5}, {6, 5});
  EXPECT_EQ(rows_of(table.scene().gems.field()), line_of('1'));
  EXPECT_EQ(table.all(Happening::refused).size(), 1);
  EXPECT_EQ(table.scene().tallies[0].moves, 0);
}

TEST(Match3Play, OneMoveAtATimeGoesJustAsTheRulesSay) {
  Random random(1);
  std::vector<Attack> sent;
  std::vector<Event> events;
  const Exchange exchange{{}, {}, sent, events};
  for (const Specials specials : {Specials::none, Specials::arcade, Specials::wild}) {
    Field field;
    for (int move = 0; move < 400; ++move) {
      if (swaps_of(field, specials).empty()) field = deal(random);
      field.put(pick_cells(field.plain(), move % 5 == 0 ? 1 : 0, random), {0, Form::hard_blocker});
      std::vector<Swap> swaps;
      swaps_of(field, specials).for_each([&](Swap swap) { swaps.push_back(swap); });
      if (swaps.empty()) continue;
      const Swap swap = random.pick(swaps);
      Random supply(move);
      Random same_supply(move);
      Gems gems(field, specials);
      std::vector<Popped> popped;
      ASSERT_TRUE(gems.try_swap(swap, exchange));
      while (!gems.is_at_rest()) gems.tick(supply, exchange, popped);
      play_swap(field, swap, specials, same_supply, [&](const Field&, const Clear& clear, int round) {
        EXPECT_EQ(popped.at(round - 1).clear.worth, clear.worth);
        EXPECT_EQ(popped.at(round - 1).round, round);
      });
      ASSERT_EQ(gems.field(), field);
    }
  }
}

TEST(Match3Play, SwapsAndHintsAmongMovingGemsBreakNothing) {
  Random random(2);
  GemTable table("zen");
  int among_moving = 0;
  for (int tick = 0; tick < 6000; ++tick) {
    const Scene scene = table.scene();
    std::vector<Move> moves{random.below(Swap::count)};
    scene.gems.swaps().for_each([&](Swap swap) { moves.push_back(swap.number); });
    table.send({{press, static_cast<int>(Button::hint)}, {command, random.pick(moves)}});
    among_moving += table.scene().decisions > scene.decisions && !scene.gems.is_at_rest() ? 1 : 0;
    ASSERT_STREQ(table.match().broken_invariant(), nullptr);
  }
  table.settle();
  EXPECT_GT(among_moving, 100);
  // Every swap that was taken cleared something.
  EXPECT_EQ(std::ranges::count(table.all(Happening::cleared), 1, [](auto values) { return values[0]; }),
            table.scene().decisions);
}

TEST(Match3Play, ASwapThatComesDuringAnotherWaitsForItButNotInATurnBasedMode) {
  for (const auto& [mode, moves] : {std::pair{"zen", 2}, {"poker", 1}}) {
    GemTable table(mode, with_two_moves());
    table.command(Swap::between(pushed, gap).number);
    table.play({6, 6}, {6, 7});
    EXPECT_EQ(table.scene().tallies[0].moves, moves) << mode;
  }
}

TEST(Match3Play, NobodySeesAGemBeforeItFallsIn) {
  GemTable table("zen", line_of('1'));
  table.command(Swap::between(pushed, gap).number);
  while (table.all(Happening::burst).empty()) table.run(1);
  EXPECT_EQ(rows_of(table.scene().gems.field())[0].substr(0, 4), "...4");
  EXPECT_FALSE(table.match().seen(0, 0)->decision());
}

TEST(Match3Play, ACpusMoveDoesNotDependOnTheGemsToCome) {
  const Game& game = find_game(catalogue(), "match3");
  for (const Bot& bot : game.bots) {
    std::set<Move> moves;
    for (int seed = 0; seed < 5; ++seed) {
      MatchSetup setup = setup_for({"match3", "zen", "", {}, std::string(game.lessons[0].position)}, catalogue());
      setup.seed = seed;
      const auto brain = bot.make_brain(1, 1);
      brain->begin(Match(setup, catalogue()).sight(0));
      std::optional<Move> move;
      while (!move) move = brain->think();
      moves.insert(*move);
    }
    EXPECT_EQ(moves.size(), 1) << bot.id;
  }
}

TEST(Match3Play, AHintComesAfterAPauseOrOnRequestAndGoesWithTheMove) {
  GemTable table("classic", line_of('1', 4));
  table.run(hint_delay_ticks - 1);
  EXPECT_EQ(table.scene().hint, Scene::no_hint);
  table.run(1);
  EXPECT_EQ(table.scene().hint, Swap::between(pushed, gap).number);
  table.command(table.scene().hint);
  EXPECT_EQ(table.scene().hint, Scene::no_hint);

  GemTable quiet("classic", "", "", {"hints=0"});
  quiet.run(2 * hint_delay_ticks);
  EXPECT_EQ(quiet.scene().hint, Scene::no_hint);
  quiet.tap({Button::hint});
  EXPECT_TRUE(quiet.scene().gems.swaps().contains({quiet.scene().hint}));
}

TEST(Match3Play, PointsGrowWithTheRoundAndTheLevel) {
  const Lesson& cascade = find_game(catalogue(), "match3").lessons[0];
  GemTable table("zen", replaced(std::string(cascade.position), "{", R"({"score": 9000,)"));
  ASSERT_EQ(table.scene().level(), 3);
  table.play({4, 3}, {4, 2});
  EXPECT_EQ(table.all(Happening::cleared).at(0)[1], 50 * 3);
  EXPECT_EQ(table.all(Happening::cleared).at(1)[1], 50 * 2 * 3);
}

TEST(Match3Modes, ADeadBoardEndsClassicIsShuffledInZenAndIsReplacedInZoo) {
  GemTable classic("classic", dead_rows);
  classic.run(1);
  EXPECT_EQ(classic.match().standing(0).state, Standing::State::lost);
  EXPECT_EQ(classic.match().bookmark(), "");

  GemTable zen("zen", over_dead({"A"}));
  GemTable zoo("zoo", dead_rows, R"(, "level": 2)");
  for (GemTable* table : {&zen, &zoo}) {
    table->run(1);
    table->settle();
    EXPECT_TRUE(table->match().seen(0, 0)->decision());
  }
  EXPECT_EQ(std::popcount(zen.scene().gems.field().powered()), 1);
  EXPECT_EQ(zen.scene().tallies[0].score, 0);
  EXPECT_EQ(zoo.scene().tallies[0].score, 2 * Zoo::dead_board_bonus);
}

TEST(Match3Modes, ACubeIsAlwaysAMove) {
  GemTable table("classic", over_dead({"*"}));
  table.run(10);
  EXPECT_EQ(table.match().seen(0, 0)->legal_moves().size(), 2);
}

TEST(Match3Modes, TimedRunsOutInAMinuteUnlessClearsRefillIt) {
  GemTable idle("timed");
  idle.finish();
  EXPECT_EQ(idle.match().standing(0).ticks, 60 * ticks_per_second);

  GemTable saved("timed", line_of('1'), R"(, "gauge": 20)");
  saved.play(pushed, gap);
  EXPECT_TRUE(saved.match().in_play(0));
  EXPECT_GT(saved.referee<Timed>().gauge.left, 1000);
}

TEST(Match3Modes, TimedSendsBlockersAsLevelsRise) {
  GemTable table("timed", line_of('1'), R"(, "gems": 38)");
  table.play(pushed, gap);
  EXPECT_EQ(table.scene().gems.field().blockers(), 0);
  table.run(Stones::warning_ticks);
  EXPECT_EQ(table.scene().level(), 2);
  EXPECT_EQ(std::popcount(table.scene().gems.field().blockers()), 1);
}

TEST(Match3Modes, ZooNeedsEveryAnimalAndDoublesTheLuckyOne) {
  GemTable table("zoo", line_of('4', 4), R"(, "lucky": 4, "caught": [3, 3, 3, 0, 3, 3, 3])");
  table.play(pushed, gap);
  EXPECT_EQ(table.all(Happening::cleared).at(0)[1], 200);
  EXPECT_EQ(table.referee<Zoo>().quota(), 4);
  EXPECT_EQ(std::ranges::max(table.referee<Zoo>().caught), 0);
  EXPECT_NE(table.referee<Zoo>().lucky, 4);

  GemTable lacking("zoo", line_of('4', 4), R"(, "lucky": 1, "level": 9, "caught": [11, 11, 11, 11, 11, 0, 11])");
  lacking.play(pushed, gap);
  EXPECT_EQ(lacking.all(Happening::cleared).at(0)[1], 900);
  EXPECT_EQ(lacking.scene().level(), 9);
}

TEST(Match3Modes, ZooGivesThreeHintsAndOnlyOnRequest) {
  GemTable table("zoo");
  table.run(2 * hint_delay_ticks);
  for (int asked = 0; asked < 4; ++asked) {
    EXPECT_EQ(table.scene().hint, Scene::no_hint);
    table.tap({Button::hint, Button::hint});
    EXPECT_EQ(table.scene().hint != Scene::no_hint, asked < 3);
    table.command(table.match().seen(0, 0)->legal_moves().at(0));
    table.settle();
  }
}

TEST(Match3Modes, AFullHandScoresAndSkullsComeAndGo) {
  GemTable table("poker", line_of('1'), R"(, "cards": [1, 1, 1, 1, 0], "skulls": 2, "relief": 50)");
  table.play(pushed, gap);
  table.run(Poker::show_ticks);
  EXPECT_GT(table.scene().tallies[0].score, 50'000);
  EXPECT_EQ(table.referee<Poker>().dealt(), 0);
  EXPECT_EQ(table.referee<Poker>().skulls, 1);
  EXPECT_TRUE(table.all(Happening::coin_tossed).empty());

  GemTable spreading("poker", line_of('1'), R"(, "cards": [1, 2, 4, 8, 0], "dread": 90)");
  spreading.play(pushed, gap);
  spreading.run(Poker::show_ticks);
  EXPECT_TRUE(spreading.referee<Poker>().has_skull(Rank::pair));
  EXPECT_FALSE(spreading.referee<Poker>().has_skull(Rank::spectrum));
}

TEST(Match3Modes, AHandWithASkullTossesAFairCoinForTheGame) {
  int lost = 0;
  MatchSetup setup = setup_for({"match3", "poker", "", {}, R"({"cards": [1, 1, 2, 4, 8], "skulls": 1})"}, catalogue());
  for (setup.seed = 0; setup.seed < 200; ++setup.seed) {
    LiveMatch live(setup, catalogue());
    for (int tick = 0; tick < Poker::show_ticks + Poker::toss_ticks; ++tick) live.advance();
    EXPECT_EQ(std::get<Poker>(scene_of(*live.match().seen(0, 0)).referee).hands, 1);
    lost += live.match().in_play(0) ? 0 : 1;
  }
  EXPECT_NEAR(lost, 100, 25);
}

TEST(Match3Modes, BigClearsSendBlockersAndCancelWaitingOnes) {
  GemTable table("duel", line_of('1', 5));
  table.command(Swap::between(pushed, gap).number);
  table.run(swap_ticks + attack_flight_ticks);
  EXPECT_EQ(table.referee<Versus>(1).stones.waiting(), 2);
  table.command(Swap::between(pushed, gap).number, 1);
  table.run(swap_ticks);
  EXPECT_EQ(table.referee<Versus>(1).stones.waiting(), 0);
  EXPECT_EQ(table.match().standing(1).attack_sent, 0);

  GemTable small("duel", line_of('1'));
  small.command(Swap::between(pushed, gap).number);
  small.run(swap_ticks + 1);
  EXPECT_EQ(small.match().standing(0).attack_sent, 0);
}

TEST(Match3Modes, TooManyBlockersLoseAndIdlePlayersGetThem) {
  GemTable table("duel");
  table.finish();
  EXPECT_LT(table.match().tick(), 4 * 60 * ticks_per_second);
  EXPECT_EQ(std::popcount(table.scene().gems.field().blockers()), Versus::fatal_blockers);
}

TEST(Match3Position, ABadOneNamesItsFault) {
  const auto start = [](const std::string& mode, const std::string& position) {
    return [=] { GemTable(mode, position); };
  };
  const auto field = [](const Rows& foot) { return R"({"field": )" + json_rows(over_dead(foot)) + "}"; };
  EXPECT_TRUE(refuses(start("zen", field({"111"})), "already has a line"));
  EXPECT_TRUE(refuses(start("zen", field({"."})), "empty cell"));
  EXPECT_TRUE(refuses(start("zen", field({"8"})), "in column 0"));
  EXPECT_TRUE(refuses(start("zoo", field({"*"})), "this mode lacks"));
  EXPECT_TRUE(refuses(start("zen", R"({"field": ["12345671"]})"), "1 rows, not 8"));
  EXPECT_TRUE(refuses(start("zen", R"({"gauge": 5})"), "not known here"));
  EXPECT_TRUE(refuses(start("zoo", R"({"caught": [1]})"), "7 numbers"));
  EXPECT_TRUE(refuses(start("quest", R"({"page": "fight", "first": {"health": 9999}})"), "health"));
}

TEST(Match3Lessons, EachPlaysAllItsMoves) {
  for (const Lesson& lesson : find_game(catalogue(), "match3").lessons) {
    GemTable table(lesson.mode.empty() ? "classic" : std::string(lesson.mode), std::string(lesson.position));
    table.live.set_driver(0, make_scripted_driver(lesson.moves, {}));
    table.run(500);
    EXPECT_EQ(table.match().standing(0).moves, lesson.moves.size()) << lesson.title.english;
    EXPECT_EQ(table.all(Happening::fired).empty(), lesson.moves.size() == 1) << lesson.title.english;
  }
}

}  // namespace
}  // namespace ochi::match3
