#include <set>

#include "games/sixball/bot/rival.hpp"
#include "games/sixball/rules/quiet_well.hpp"
#include "games/sixball/seen.hpp"
#include "games/sixball/view/motion.hpp"
#include "support/table.hpp"

namespace ochi::sixball {
namespace {

class Table : public MatchTable<SeenWell, Button> {
 public:
  explicit Table(const std::string& mode, const std::string& position = "",
                 const std::vector<std::string>& options = {}, const std::string& players = "")
      : MatchTable({"sixball", mode, players, options, position}) {}

  Placement placement() const { return scene().piece.placement(); }
  void hold(Button button, int ticks) {
    live.push(0, {Input::Kind::press, static_cast<int>(button)});
    run(ticks);
    live.push(0, {Input::Kind::release, static_cast<int>(button)});
    run(1);
  }
  void tap(Button button) { hold(button, 0); }
  void finish_turn() {
    const int pieces = scene().tally.pieces;
    while (scene().tally.pieces == pieces) run(1);
  }
};

constexpr const char* slope = R"({"field": [". . . . . . . . . R", " . . . . . . . . G", ". . . . . . . . B Y",
  " . . . . . . . P R", ". . . . . . . Y G B"]})";
constexpr const char* almost_a_straight = R"("pieces": ["BBB"], "field": ["G Y B B . . B B R P"])";

TEST(SixballPlay, ATapMovesHalfABallAndSetsTheLean) {
  Table table("practice");
  EXPECT_EQ(table.placement(), (Placement{9, 0, Side::left}));
  table.hold(Button::right, 8);
  EXPECT_EQ(table.placement(), (Placement{10, 0, Side::right}));
  table.tap(Button::turn_left);
  table.tap(Button::left);
  EXPECT_EQ(table.placement(), (Placement{9, 5, Side::left}));
}

TEST(SixballPlay, HoldingCrossesTheWellInSixTenthsOfASecond) {
  Table table("practice");
  table.hold(Button::left, 40);
  table.live.push(0, {Input::Kind::press, static_cast<int>(Button::right)});
  int ticks = 0;
  for (; table.scene().piece.x() < last_column; ++ticks) table.run(1);
  EXPECT_NEAR(ticks, 36, 1);
}

TEST(SixballPlay, ASlideThatEndsOffCentreLeansToItsSide) {
  Table table("practice");
  table.hold(Button::right, 11);
  EXPECT_EQ(table.placement(), (Placement{11, 0, Side::left}));
}

TEST(SixballPlay, PiecesFallAtSixTenthsOfABallASecondAndThenFaster) {
  Table table("endless");
  const auto balls_in_a_second = [&] {
    const Fixed before = table.scene().piece.bottom();
    table.run(ticks_per_second);
    return (before - table.scene().piece.bottom()).to_float() * row_height;
  };
  table.run(30);
  EXPECT_NEAR(balls_in_a_second(), 0.6, 0.01);
  table.run(90 * ticks_per_second);
  table.finish_turn();
  table.run(30);
  EXPECT_GT(balls_in_a_second(), 0.85);
}

TEST(SixballPlay, ABallStopsASlideAndDoesNotLockThePiece) {
  Table table("practice", slope);
  table.hold(Button::soft_drop, 58);
  table.hold(Button::right, 60);
  EXPECT_EQ(table.scene().phase, Phase::steering);
  EXPECT_GT(table.placement().x, 9);
  EXPECT_LT(table.placement().x, 15);
}

TEST(SixballPlay, TheFloorStopsATurn) {
  Table table("practice");
  table.hold(Button::soft_drop, 64);
  table.tap(Button::turn_right);
  EXPECT_EQ(table.scene().phase, Phase::steering);
  EXPECT_EQ(table.placement().turn, 0);
}

TEST(SixballPlay, APointerSlidesTurnsAndDrops) {
  Table table("practice");
  using enum Input::Kind;
  for (const Input& input : Inputs{{pointer_down, 0, {500, 900}},
                                   {pointer_up, 0, {505, 900}},
                                   {pointer_down, 0, {500, 900}},
                                   {pointer_move, 0, {340, 890}}}) {
    table.live.push(0, input);
  }
  table.run(1);
  EXPECT_EQ(table.placement(), (Placement{6, 1, Side::left}));
  table.live.push(0, {pointer_move, 0, {340, 600}});
  table.run(1);
  EXPECT_EQ(table.scene().phase, Phase::descending);
}

TEST(SixballPlay, EveryLegalMoveCanBeSteeredAndEndsAsTheRulesSay) {
  for (const Move move : Table("practice", slope).live.match().seen(0, 0)->legal_moves()) {
    Table table("practice", slope);
    QuietWell expected(table.scene().well);
    expected.place(table.scene().piece.colours(), placement_of(move));
    while (table.scene().phase == Phase::steering) {
      Inputs inputs;
      table.live.match().seen(0, 0)->steer(move, inputs);
      for (const Input& input : inputs) table.live.push(0, input);
      table.run(1);
    }
    table.finish_turn();
    ASSERT_EQ(table.scene().well, resized<Cells>(expected.pile())) << move;
  }
}

TEST(SixballPlay, BothPlayersGetTheSamePiecesWhateverLandsOnThem) {
  Table table("watch", "", {"handicap=2,0", "lean=1"}, "cpu:3,cpu:2");
  std::array<std::map<int, Piece>, 2> pieces;
  for (; !table.live.match().finished(); table.run(1)) {
    for (const int seat : {0, 1}) {
      if (table.scene(seat).phase == Phase::steering) {
        pieces[seat][table.scene(seat).tally.pieces] = table.scene(seat).piece.colours();
      }
    }
  }
  const auto shared = static_cast<int>(std::min(pieces[0].size(), pieces[1].size()));
  ASSERT_GT(shared, 8);
  for (int i = 0; i < shared; ++i) EXPECT_EQ(pieces[0][i], pieces[1][i]);
}

TEST(SixballPlay, OneAttackLandsAfterEachPieceInItsPacks) {
  Table table("practice", R"({"waiting": ["straight", "pyramid", "hexagon"]})");
  for (const std::vector<int>& expected : {std::vector{10, 9}, std::vector(4, 6), std::vector(6, 6)}) {
    std::vector<int> sizes;
    const int pieces = table.scene().tally.pieces;
    for (table.tap(Button::hard_drop); table.scene().tally.pieces == pieces; table.run(1)) {
      const Scene scene = table.scene();
      ASSERT_TRUE(scene.phase != Phase::clearing || scene.landing.balls == 0);
      if (scene.phase != Phase::descending || !scene.descent.is_pack || scene.phase_tick > 0) continue;
      const Cluster& pack = scene.descent.cluster;
      sizes.push_back(pack.size());
      std::set<Colour> colours;
      for (const Ball& ball : pack) colours.insert(ball.colour);
      EXPECT_EQ(colours.size(), colour_count);
      for (int i = 1; i < pack.size() && pack.size() > 6; i += 2) EXPECT_EQ(pack[i].colour, pack[i - 1].colour);
    }
    EXPECT_EQ(sizes, expected);
  }
}

TEST(SixballPlay, AttacksCancelOnlyWhereTheMatchSaysSo) {
  for (const bool cancels : {false, true}) {
    Table table("duel", std::string(R"({"waiting": ["pyramid"], )") + almost_a_straight + "}",
                {cancels ? "cancel=1" : "cancel=0"});
    table.tap(Button::hard_drop);
    while (table.scene().phase != Phase::clearing) table.run(1);
    EXPECT_EQ(table.scene().balls_waiting(), cancels ? 24 - 19 : 24);
    EXPECT_EQ(table.live.match().progress().flights.size(), cancels ? 0 : 1);
  }
}

TEST(SixballPlay, AHandicapStartsWithQuietRows) {
  const Table table("duel", "", {"handicap=8,0"});
  EXPECT_EQ(count_bits(table.scene(0).well.balls), 76);
  EXPECT_TRUE(is_quiet(table.scene(0).well));
  EXPECT_FALSE(table.scene(1).well.balls);
}

TEST(SixballPlay, EachLessonShowsWhatItSays) {
  const std::vector<Lesson>& lessons = find_game(catalogue(), "sixball").lessons;
  const std::array attacks{0, 19, 24, 36, 0};
  ASSERT_EQ(lessons.size(), attacks.size());
  for (std::size_t page = 0; page < lessons.size(); ++page) {
    Table table("endless", std::string(lessons[page].position));
    table.live.set_driver(0, make_scripted_driver(lessons[page].moves, {45, 16}));
    for (std::size_t move = 0; move < lessons[page].moves.size(); ++move) table.finish_turn();
    EXPECT_EQ(table.scene().tally.sent, attacks[page]) << page;
    EXPECT_TRUE(page == 4 || table.scene().tally.cleared >= 6) << page;
  }
}

TEST(SixballCpu, LevelFiveBuildsShapesOnPurpose) {
  Table table("endless", "", {}, "cpu:5");
  for (int piece = 0; piece < 100; ++piece) table.finish_turn();
  const auto [hexagons, pyramids, straights] = table.scene().tally.shapes;
  EXPECT_GE(hexagons + pyramids + straights, 20);
  EXPECT_GE(hexagons, 10);
}

TEST(SixballCpu, TwoOfOneLevelDoNotCopyEachOther) {
  for (const char* players : {"cpu:5,cpu:5", "cpu:max,cpu:max"}) {
    Table table("watch", "", {}, players);
    for (int piece = 0; piece < 6; ++piece) table.finish_turn();
    const Scene one = table.scene(0);
    while (table.scene(1).tally.pieces < one.tally.pieces) table.run(1);
    EXPECT_NE(one.well, table.scene(1).well) << players;
  }
}

TEST(SixballCpu, FeelsAnAttackThatTheRivalHasReadyAndOneThatWaits) {
  const auto pressure = [](const std::string& position) {
    return pressure_on(Table("duel", position).live.match().sight(0), {.buried_percent = 70, .threat_percent = 100});
  };
  EXPECT_EQ(pressure("").incoming, 0);
  const Pressure threatened = pressure(std::string("{") + almost_a_straight + "}");
  EXPECT_EQ(std::pair(threatened.incoming, threatened.kept_percent), std::pair(19, 100));
  const Pressure attacked = pressure(R"({"waiting": ["hexagon"]})");
  EXPECT_EQ(std::pair(attacked.incoming, attacked.kept_percent), std::pair(36, 70));
}

TEST(SixballCpu, LevelOneLosesToABeginnerButNotToAnEmptyChair) {
  // A beginner is slower than level 1, thinks of few moves, and makes shapes only by luck.
  const auto wins_of_level_one = [](bool someone_plays) {
    int wins = 0;
    for (int seed = 0; seed < 40; ++seed) {
      MatchSetup setup = setup_for({"sixball", "versus", "human,cpu:1", {}, ""}, catalogue());
      setup.seed = seed;
      LiveMatch live(setup, catalogue());
      if (someone_plays) live.set_driver(0, {find_bot(live.match().game(0), "cpu:2")->make_brain(seed, 0), {150, 24}});
      while (!live.match().finished()) live.advance();
      wins += live.match().winner() == 1 ? 1 : 0;
    }
    return wins;
  };
  EXPECT_LE(wins_of_level_one(true), 8);
  EXPECT_GE(wins_of_level_one(false), 28);
}

/// Each ball in view, so that two instants can be compared.
std::vector<ShownBall> all_balls(const Scene& scene, float fraction) {
  std::vector<ShownBall> balls = pile_balls(scene, fraction);
  if (scene.phase == Phase::descending) std::ranges::copy(airborne_balls(scene, fraction), std::back_inserter(balls));
  return balls;
}

TEST(SixballMotion, NoBallJumpsOrHopsUpward) {
  Table table("watch", "", {}, "cpu:4,cpu:4");
  int moving = 0;
  while (table.live.match().phase() == Match::Phase::playing && table.live.match().tick() < 3000) {
    const Scene scene = table.scene();
    const std::vector<ShownBall> start = all_balls(scene, 0);
    const std::vector<ShownBall> end = all_balls(scene, 1);
    table.run(1);
    const std::vector<ShownBall> next = all_balls(table.scene(), 0);
    for (std::size_t i = 0; i < end.size(); ++i) {
      ASSERT_GE(end[i].place.y, start[i].place.y - 1e-3F);
      moving += end[i].place.y > start[i].place.y ? 1 : 0;
      const auto goes_on = [&](const ShownBall& ball) {
        return ball.colour == end[i].colour && (ball.place - end[i].place).length() < 0.01F;
      };
      ASSERT_TRUE(contains(scene.gone, end[i].cell) || std::ranges::any_of(next, goes_on)) << table.live.match().tick();
    }
  }
  EXPECT_GT(moving, 1000);
}

}  // namespace
}  // namespace ochi::sixball
