#include <nlohmann/json.hpp>

#include "dungeon/support.hpp"
#include "games/dungeon/play/tuning.hpp"
#include "games/dungeon/seen.hpp"
#include "games/looks.hpp"
#include "players/roster.hpp"
#include "stage/stage.hpp"
#include "store/saved_game.hpp"
#include "support/table.hpp"

namespace ochi::dungeon {
namespace {

class Sitting : public MatchTable<SeenRun, Button> {
 public:
  explicit Sitting(const std::string& start, const std::vector<std::string>& options = {},
                   const std::string& player = "")
      : MatchTable({"dungeon", "run", player, options, start}) {}

  Cell place() const { return scene().run.place; }
  int turns() const { return scene().run.tally.turns; }
  /// With the time to recover from it.
  void choose(Button button) {
    tap({button});
    run(scene_recovery);
  }
  void point(Input::Kind kind, BoardPoint at) {
    live.push(0, {kind, 0, at});
    run(1);
  }
  void touch(BoardPoint at) {
    point(Input::Kind::pointer_down, at);
    point(Input::Kind::pointer_up, at);
  }
  void touch_cell(int x, int y) { touch({x * points_per_cell + 30, y * points_per_cell + 30}); }
};

const Game& dungeon_game() { return find_game(catalogue(), "dungeon"); }

TEST(DungeonPlay, TurnsPassByThemselvesOnlyAfterTheFirstMoveAndAsTheOptionSays) {
  for (const auto& [option, turns] : {std::pair{"clock=0", 1}, std::pair{"clock=1", 5}, std::pair{"clock=2", 3}}) {
    Sitting table(quiet_position({"@......."}), {option});
    table.run(1000);
    EXPECT_EQ(table.turns(), 0);
    table.tap({Button::up});
    table.run(4 * floors[1].ticks_per_turn);
    EXPECT_EQ(table.turns(), turns) << option;
    EXPECT_EQ(table.scene().moves, 1);
  }
}

TEST(DungeonPlay, AQuickSecondPressIsKeptAndAWallCostsNoTurn) {
  Sitting table(quiet_position({"@......."}));
  table.tap({Button::left, Button::skill});
  EXPECT_EQ(table.turns(), 0);
  table.tap({Button::right, Button::up});
  table.run(move_recovery);
  EXPECT_EQ(table.place(), (Cell{1, 1}));
}

TEST(DungeonPlay, AHeldKeyWalksOnButNeverStrikesOrStepsUnderAnAttack) {
  for (const Rows& rows : {Rows{"@....G.."}, Rows{".....O..", ".....#..", "@....#.."}}) {
    Sitting table(quiet_position(rows));
    table.press(Button::right);
    table.run(100);
    EXPECT_EQ(table.place(), (Cell{4, 0}));
    EXPECT_EQ(table.turns(), 4);
  }
  Sitting table(quiet_position({"@......I"}, R"("monsters": [{"x": 7, "y": 0, "timer": 5}])"));
  table.press(Button::right);
  table.run(100);
  EXPECT_EQ(table.place(), (Cell{1, 0}));
}

TEST(DungeonPlay, ATapWalksRoundThingsAndStopsBeforeAMonster) {
  Sitting table(quiet_position({"..#.....", "@.#.!..G"}));
  table.touch_cell(4, 0);
  table.run(90);
  EXPECT_EQ(table.scene().run.keys, 1);
  EXPECT_EQ(count_of(table.scene().run.well.all(Kind::block)), 2);
  table.touch_cell(7, 0);
  table.run(60);
  EXPECT_EQ(table.place(), (Cell{6, 0}));
  EXPECT_EQ(table.scene().run.tally.damage_taken, 0);
  table.touch_cell(7, 0);
  EXPECT_EQ((table.scene().run.well[{7, 0}].wounds), 3);
}

TEST(DungeonPlay, ASwipeStepsAndATapOnTheHeroWaits) {
  Sitting table(quiet_position({"@......."}));
  table.point(Input::Kind::pointer_down, {300, 300});
  table.point(Input::Kind::pointer_move, {305, 300 + swipe_length});
  table.point(Input::Kind::pointer_up, {305, 300 + swipe_length});
  table.run(30);
  EXPECT_EQ(table.place(), (Cell{0, 1}));
  table.touch_cell(0, 1);
  EXPECT_EQ(table.turns(), 2);
  EXPECT_EQ(table.place(), (Cell{0, 1}));
}

TEST(DungeonPlay, CardsAreChosenByKeysOrATapButNotByAPressMeantForTheFight) {
  Sitting keys("");
  keys.tap({Button::up, Button::select});
  EXPECT_EQ(keys.scene().run.hero, Hero::ranger);
  EXPECT_EQ(keys.scene().run.floor, gatehouse);

  Sitting table(quiet_position({"@$......"}, R"("keys": 1)"));
  table.tap({Button::right});
  table.choose(Button::select);
  ASSERT_EQ(table.scene().run.phase, Phase::at_chest);
  const Relic second = table.scene().run.offers[1];
  table.touch({200, CardRows{3}.top_of(1) - 20});
  EXPECT_TRUE(table.scene().run.has(second));
}

TEST(DungeonPlay, WhoSkipsTheFirstFightGetsItsChest) {
  const Sitting table("", {"hero=2", "first_fight=0"});
  EXPECT_EQ(table.scene().run.hero, Hero::mage);
  EXPECT_EQ(table.scene().run.floor, 1);
  EXPECT_EQ(table.scene().run.phase, Phase::at_chest);
}

TEST(DungeonPlay, TheFirstFightBringsEachLessonInTurnAndEndsAtFullHealth) {
  Sitting table("", {"hero=1"}, "cpu:3");
  int drops = 0;
  while (table.scene().run.floor == gatehouse && table.live.match().tick() < 6000) {
    drops = table.scene().run.drops;
    table.run(10);
  }
  const auto after = table.scene().run;
  EXPECT_EQ(drops, std::ssize(gatehouse_drops));
  EXPECT_EQ(after.floor, 1);
  EXPECT_EQ(std::popcount(after.relics), 1);
  EXPECT_EQ(after.health, after.full_health());
}

TEST(DungeonPlay, TheGuideStopsTimeAndTakesNoMove) {
  Sitting table(quiet_position({"@......."}));
  table.choose(Button::right);
  table.choose(Button::guide);
  table.run(1000);
  table.choose(Button::right);
  EXPECT_EQ(table.scene().guide_page, 2);
  table.choose(Button::select);
  EXPECT_EQ(table.scene().guide_page, 0);
  EXPECT_EQ(table.turns(), 1);
}

TEST(DungeonPlay, ASeatSeesNoSeedAndWhatEachMoveWouldDo) {
  const Sitting table(quiet_position({"SS@G...."}, R"("seed": "12345")"));
  const auto seen = table.live.match().seen(0, 0);
  EXPECT_EQ(table.scene().run.seed, 0U);
  EXPECT_EQ(to_line(seen->describe(0)), R"({"move":"left","kills":2,"gems":4,"health":0})");
  EXPECT_EQ(to_line(seen->describe(1)), R"({"move":"right","kills":0,"gems":0,"health":-3})");
  const std::string line = to_line(seen->describe());
  EXPECT_FALSE(mentions(line, "12345"));
  EXPECT_TRUE(mentions(line, R"({"kind":"goblin","x":3,"y":0,"health":5,"strikes_back":3,"faded":false})"));
}

TEST(DungeonPlay, EachLessonShowsWhatItSays) {
  std::vector<dungeon::Run> ends;
  for (const Lesson& lesson : dungeon_game().lessons) {
    Sitting table(std::string(lesson.position), {}, "cpu:1");
    table.live.set_driver(0, make_scripted_driver(lesson.moves, {45, 16}));
    while (table.scene().moves < std::ssize(lesson.moves) && table.live.match().tick() < 2000) table.run(1);
    EXPECT_EQ(table.scene().decisions, std::ssize(lesson.moves)) << lesson.title.english;
    ends.push_back(table.scene().run);
  }
  ASSERT_EQ(ends.size(), 5U);
  EXPECT_EQ(ends[0].tally.kills, 5);
  EXPECT_EQ(ends[0].multiplier, 3);
  EXPECT_EQ(std::pair(ends[1].tally.damage_taken, ends[1].health), std::pair(3, 18));
  EXPECT_EQ(std::pair(std::popcount(ends[2].relics), ends[2].tally.kills), std::pair(1, 4));
  EXPECT_EQ(ends[3].tally.damage_taken, 0);
  EXPECT_EQ(ends[3].well[first_of(ends[3].well.boss())].wounds, 30);
  EXPECT_EQ(ends[4].phase, Phase::in_camp);
}

TEST(DungeonPlay, EveryHeroCanWinAndEveryScreenOfTheRunIsDrawn) {
  for (const char* hero : {"hero=1", "hero=2", "hero=3"}) {
    Sitting table("", {hero}, "cpu:5");
    Stage stage(table.live.match(), looks(), nullptr);
    Canvas canvas;
    while (!table.live.match().finished()) {
      table.run(1);
      stage.follow();
      stage.advance(1.0F / ticks_per_second);
      if (table.live.match().tick() % 97 != 0) continue;
      canvas.begin(480, 270, Language::japanese);
      stage.draw(canvas, canvas.bounds(), {});
      ASSERT_FALSE(canvas.atlas().is_full());
    }
    EXPECT_EQ(table.scene().run.phase, Phase::won) << hero;
    EXPECT_EQ(table.live.match().winner(), 0);
    EXPECT_EQ(table.live.match().bookmark(), "");
  }
}

TEST(DungeonSaves, AResumedRunGoesOnExactlyAsTheOneThatWasLeft) {
  Sitting table("", {"hero=3"}, "cpu:4");
  Random random(3);
  for (int stop = 0; stop < 12; ++stop) {
    table.run(1300);
    MatchSetup setup = table.live.match().setup();
    setup.seed = random.next();
    setup.seats[0].position = table.live.match().bookmark();
    if (setup.seats[0].position.empty()) break;
    Match resumed(setup, catalogue());
    Match straight(table.live.match().setup(), catalogue());
    straight.load(table.live.match().save());
    for (int move = 0; move < 40 && straight.in_play(0); ++move) {
      while (!straight.seen(0, 0)->decision() && straight.in_play(0)) {
        for (Match* match : {&straight, &resumed}) match->advance(std::vector<Inputs>(1));
      }
      const std::vector<Inputs> inputs{{{Input::Kind::command, random.pick(straight.seen(0, 0)->legal_moves())}}};
      for (Match* match : {&straight, &resumed}) match->advance(inputs);
      ASSERT_EQ(resumed.bookmark(), straight.bookmark());
    }
  }
  EXPECT_GE(table.scene().run.floor, 3);
}

TEST(DungeonSaves, TheSavedGameOfVersionOneStillLoadsAndIsWrittenTheSame) {
  const Game& game = dungeon_game();
  const std::string text = contents(source_dir / "tests/data/save-v1-dungeon.json");
  SavedGame saved = read_saved_game(text, game, game.modes[0]);
  const Match match(saved.setup, catalogue());
  EXPECT_NE(scene_of(*match.seen(0, 0)).run.well.boss(), 0U);
  saved.setup.seats[0].position = match.bookmark();
  EXPECT_EQ(write_saved_game(saved), text);
}

TEST(DungeonSaves, EveryBadValueIsRefusedWithItsCause) {
  const auto is_refused = [](const std::string& position, std::string_view cause) {
    return refuses([&] { Sitting{position}; }, cause);
  };
  for (const auto& [more, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"("health": 23)", "health is out of range"},
           {R"("health": 0)", "health"},
           {R"("charge": 37)", "more than a full charge"},
           {R"("keys": 10)", "keys"},
           {R"("gems": -1)", "gems"},
           {R"("luck": 1)", "luck"},
           {R"("seed": 5)", "seed"},
           {R"("relics": ["sock"])", "sock"},
           {R"("relics": ["ring", "RING"])", "listed twice"},
           {R"("relics": ["ring"], "multiplier": 2)", "multiplier"},
           {R"("phase": "won")", "phase"},
           {R"("phase": "hero")", "once a hero is named"},
           {R"("phase": "chest")", "needs a relic"},
           {R"("phase": "chest", "offers": ["ring", "ring"])", "offered twice"},
           {R"("offers": ["ring"])", "on offer"},
           {R"("sold": ["meal"])", "only in camp"},
           {R"("next": ["D......."])", "column 0"},
           {R"("aim": ["*......."])", "no boss"},
           {R"("monsters": [{"x": 0, "y": 0}])", "no monster"},
           {R"("monsters": [{"x": 1, "y": 0}, {"x": 1, "y": 0}])", "second time"},
           {R"("monsters": [{"x": 1, "y": 0, "wounds": 5}])", "wounds"},
           {R"("monsters": [{"x": 1, "y": 0, "timer": 1}])", "timer"}}) {
    EXPECT_TRUE(is_refused(quiet_position({"@G......"}, more), cause)) << more;
  }
  EXPECT_TRUE(is_refused(quiet_position({"........"}), "needs one hero"));
  EXPECT_TRUE(is_refused(quiet_position({"@@......"}), "needs one hero"));
  EXPECT_TRUE(is_refused(quiet_position({"@.D....."}), "two cells by two"));
  EXPECT_TRUE(is_refused(quiet_position({"..DL....", "@.DD...."}), "two cells by two"));
  EXPECT_TRUE(is_refused(quiet_position({"@......."}, "", "cook"), "cook"));
  EXPECT_TRUE(is_refused(quiet_position({"@......."}, "", "mage", 7), "floor"));
  EXPECT_TRUE(is_refused(quiet_position({"@......."}, R"("phase": "camp")", "mage", last_floor), "no camp"));
  EXPECT_TRUE(is_refused(R"({"floor": 1, "phase": "hero", "gems": 5})", "gems"));
  EXPECT_TRUE(is_refused(R"({"floor": 1, "hero": "ma)", "starting position"));
}

TEST(DungeonSim, PlaysMovesAndNamesOneThatIsNotLegal) {
  const auto answer = [](std::string_view moves) {
    const std::string line = fmt::format(R"({{"position": {}, "moves": [{}]}})", quiet_position({"@SS....."}), moves);
    return to_line(dungeon_game().simulate(JsonReader::parse(line)));
  };
  EXPECT_TRUE(mentions(answer(R"("right", "RIGHT")"), R"(".@......"])"));
  EXPECT_TRUE(mentions(answer(R"("right")"), R"("legal":["right","up","wait"])"));
  EXPECT_TRUE(refuses([&] { answer(R"("up", "left")"); }, "is not legal there (legal: right, up, down, wait)"));
}

}  // namespace
}  // namespace ochi::dungeon
