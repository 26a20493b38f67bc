#include <nlohmann/json.hpp>

#include "games/catalogue.hpp"
#include "match/clock.hpp"
#include "match/playback.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "support/discard_game.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

MatchSetup sixball(const std::string& mode, const std::string& players) {
  return setup_for({"sixball", mode, players, {}, ""}, catalogue());
}

void run(LiveMatch& live, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) live.advance();
}

void finish(LiveMatch& live) {
  while (!live.match().finished()) live.advance();
}

void drop(LiveMatch& live, int seat) {
  constexpr int hard_drop = 5;
  live.push(seat, {Input::Kind::press, hard_drop});
  live.push(seat, {Input::Kind::release, hard_drop});
}

std::string field(const LiveMatch& live) { return to_line(live.match().seen(0, 0)->describe()); }

TEST(Clock, GivesTheSameSpeedOnAnyDisplay) {
  for (const int rate : {30, 60, 144}) {
    Clock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) ticks += clock.advance(1.0 / rate);
    EXPECT_EQ(ticks, 600);
  }
  EXPECT_EQ(Clock().advance(60), 15);
}

TEST(Match, TwoLossesOnOneTickAreADraw) {
  LiveMatch live(sixball("duel", ""), catalogue());
  while (!live.match().finished()) {
    drop(live, 0);
    drop(live, 1);
    live.advance();
  }
  EXPECT_EQ(live.match().winner(), std::nullopt);
  EXPECT_EQ(live.match().standing(0).state, Standing::State::lost);
  EXPECT_EQ(live.match().standing(1).state, Standing::State::lost);
}

TEST(Match, GoesOnUntilSomeoneHasEnoughRounds) {
  MatchSetup setup = sixball("versus", "random,cpu:4");
  setup.rounds_to_win = 3;
  LiveMatch live(setup, catalogue());
  finish(live);
  EXPECT_EQ(live.match().winner(), 1);
  EXPECT_EQ(live.match().progress().seats[1].rounds_won, 3);
  EXPECT_GT(live.match().total(1).moves, live.match().standing(1).moves);
}

TEST(Match, AnAttackArrivesAfterItsFlight) {
  LiveMatch live(sixball("versus", "cpu:5,human"), catalogue());
  while (live.match().progress().flights.empty()) live.advance();
  run(live, attack_flight_ticks - 1);
  EXPECT_TRUE(live.match().seen(1, 1)->describe()["waiting"].empty());
  live.advance();
  EXPECT_EQ(live.match().seen(1, 1)->describe()["waiting"].size(), 1);
}

TEST(Match, UndoStepsBackThroughMovesAndOutOfALoss) {
  LiveMatch live(sixball("practice", ""), catalogue());
  run(live, countdown_ticks);
  std::vector<std::string> fields;
  while (live.match().phase() == Match::Phase::playing) {
    fields.push_back(field(live));
    drop(live, 0);
    while (live.match().standing(0).moves < std::ssize(fields)) live.advance();
  }
  fields.insert(fields.begin(), fields.front());
  for (; !fields.empty(); fields.pop_back()) {
    live.push(0, {Input::Kind::undo});
    run(live, 2);
    ASSERT_EQ(field(live), fields.back());
  }
}

TEST(Match, AnUndoAlsoTakesBackTheInputsBeforeItInItsTick) {
  LiveMatch live(sixball("practice", ""), catalogue());
  run(live, countdown_ticks);
  drop(live, 0);
  live.push(0, {Input::Kind::undo});
  run(live, 60);
  EXPECT_EQ(live.match().standing(0).moves, 0);
}

TEST(Match, RecordsOnePointerMoveATick) {
  LiveMatch live(sixball("endless", ""), catalogue());
  for (int x = 1; x <= 100; ++x) live.push(0, {Input::Kind::pointer_move, 0, {x, 0}});
  run(live, 5);
  EXPECT_EQ(live.replay().inputs[0], (std::vector<TimedInput>{{1, {Input::Kind::pointer_move, 0, {100, 0}}}}));
}

TEST(Match, KeepsTheWayOfADragThatGetsFarInOneTick) {
  LiveMatch live(sixball("endless", ""), catalogue());
  live.push(0, {Input::Kind::pointer_down, 0, {0, 0}});
  for (int step = 1; step <= 200; ++step) live.push(0, {Input::Kind::pointer_move, 0, {100 - std::abs(100 - step), 0}});
  run(live, 1);
  const Replay replay = live.replay();
  std::vector<int> places;
  for (const TimedInput& timed : replay.inputs[0]) places.push_back(timed.input.point.x);
  EXPECT_EQ(places, (std::vector{0, 50, 100, 50, 0}));
}

TEST(Request, ThePlayersChooseTheMode) {
  EXPECT_EQ(sixball("", "human,human").mode, "duel");
  EXPECT_EQ(sixball("", "cpu:2,human").mode, "versus");
  EXPECT_EQ(sixball("", "cpu:2").mode, "endless");
}

TEST(Match, OtherModesIgnoreUndo) {
  LiveMatch live(sixball("endless", ""), catalogue());
  run(live, countdown_ticks);
  drop(live, 0);
  run(live, 60);
  live.push(0, {Input::Kind::undo});
  live.advance();
  EXPECT_EQ(live.match().standing(0).moves, 1);
}

TEST(SharedTable, SixSeatsTakeTurnsAndSeeOnlyTheirOwn) {
  const std::array games{&discard_game()};
  LiveMatch live({"deal", std::vector<SeatSetup>(6, {"discard", "random"}), 5}, games);
  const Match& match = live.match();
  EXPECT_EQ(match.sight(4).own->describe().size(), 3);
  EXPECT_NE(match.sight(4).own->describe(), match.sight(5).own->describe());
  EXPECT_TRUE(match.sight(4).rivals.empty());
  EXPECT_TRUE(match.seen(0, onlooker)->describe().empty());

  std::size_t events = 0;
  while (!match.finished()) {
    live.advance();
    events += match.events_for(4).size();
    ASSERT_TRUE(match.events_for(onlooker).empty());
  }
  EXPECT_EQ(events, 3);
  ASSERT_TRUE(match.winner());
  for (int seat = 0; seat < 6; ++seat) EXPECT_GE(match.total(*match.winner()).score, match.total(seat).score);
  EXPECT_EQ(Playback(read_replay(write_replay(live.replay(), games), games), games).match().hash(), match.hash());
}

TEST(Replay, StoredOnesStillPlay) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir / "tests/data")) {
    if (!entry.path().filename().string().starts_with("replay")) continue;
    EXPECT_GT(Playback::open(entry.path(), catalogue()).match().total(0).moves, 5) << entry.path();
    ++count;
  }
  EXPECT_GE(count, 8);
}

TEST(Replay, DamageIsNamed) {
  LiveMatch live(sixball("versus", "cpu:5,cpu:3"), catalogue());
  finish(live);
  const std::string good = write_replay(live.replay(), catalogue());
  EXPECT_LT(good.size(), 8000);
  const std::vector<std::array<std::string_view, 3>> damage{
      {R"("version":1)", R"("version":2)", "newer Ochimono"},
      {R"("rules":1)", R"("rules":9)", "version 9 of the sixball rules"},
      {"ochimono replay", "something else", "not an ochimono replay"},
      {R"("seed":"0")", R"("seed":"1")", "hash at tick 600 differs"},
      {R"("game":"sixball")", R"("game":"go")", "unknown game \"go\""},
      {R"("mode":"versus")", R"("mode":"endless")", "is for 1 player"},
      {R"("handicap":0)", R"("handicap":99)", "option handicap is 99"},
      {R"("inputs":[)", R"("inputs":[1,99,)", "bad input code"},
      {R"("inputs":[)", R"("inputs":[-1,8,)", "bad gap"},
      {R"("ticks":)", R"("ticks":99999)", "\"ticks\" must be"},
      {"]}]}", "", "not valid JSON"}};
  for (const auto& change : damage) {
    EXPECT_TRUE(refuses([&] { Playback(read_replay(replaced(good, change[0], change[1]), catalogue()), catalogue()); },
                        change[2]));
  }
}

}  // namespace
}  // namespace ochi
