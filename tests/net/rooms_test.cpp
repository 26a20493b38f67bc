#include <gmock/gmock.h>

#include "match/playback.hpp"
#include "net/limits.hpp"
#include "net/world.hpp"

namespace ochi::net {
namespace {

class Rooms : public testing::Test {
 protected:
  void open_room(const Create& create = {"sixball", "versus"}) {
    ann.client().request(create);
    world.wait(1);
  }
  void ask(World::Player& player, const ToServer& request) {
    player.client().request(request);
    world.wait(1);
  }
  static std::optional<Reason> refusal_of(World::Player& player) {
    const std::vector<Refusal> refusals = player.client().take_refusals();
    return refusals.empty() ? std::nullopt : std::optional(refusals.back().reason);
  }
  void duel() { world.start_match({&ann, &bob}, {"sixball", "versus"}); }
  void finish(World::Player& loser) {
    loser.client().request(Resign());
    ASSERT_TRUE(world.until([&] { return ann.is_done() && bob.is_done(); }));
  }

  World world;
  World::Player& ann = world.add("Ann");
  World::Player& bob = world.add("Bob");
};

TEST_F(Rooms, AMatchStartsOnceEverySeatIsTakenAndReady) {
  open_room();
  ask(ann, Sit{"sixball", {}, true});
  ask(bob, Join{normalised(ann.room().code)});
  EXPECT_EQ(ann.room().sitters[1].name, "Bob");
  EXPECT_TRUE(ann.room().is_host && !bob.room().is_host);
  EXPECT_FALSE(ann.client().match());
  ask(bob, Sit{"sixball", {{"handicap", 2}}, true});
  EXPECT_FALSE(ann.room().sitters[0].sit.is_ready);
  ask(ann, Sit{"sixball", {}, true});
  EXPECT_THAT(bob.match().setup().seats, testing::ElementsAre(SeatSetup{"sixball", "online:Ann"},
                                                              SeatSetup{"sixball", "human", {{"handicap", 2}}}));
}

TEST_F(Rooms, RequestsThatCannotBeMetAreRefusedAndChangeNothing) {
  ask(bob, Join{"BBBBBB"});
  EXPECT_EQ(refusal_of(bob), Reason::no_room);
  ask(bob, Watch{"chain"});
  EXPECT_EQ(refusal_of(bob), Reason::no_match);
  open_room({"chain", "versus"});
  ask(bob, Join{ann.room().code});
  ask(bob, Arrange{3, {}, {"", ""}});
  EXPECT_EQ(refusal_of(bob), Reason::not_allowed);
  for (const ToServer& bad :
       std::vector<ToServer>{Arrange{1, {}, {"", "exec:true"}}, Arrange{1, {}, {"cpu:max", ""}}, Arrange{1, {}, {""}},
                             Arrange{1, {}, {"", "", ""}}, Arrange{1, {{"handicap", 1}}, {"", ""}}, Sit{"sevens"},
                             Sit{"chain", {{"handicap", 99}}}, Sit{"chain", {{"colours", 0}}}}) {
    ask(ann, bad);
    // A person's seat takes no CPU, whatever it is called.
    const auto* arrange = std::get_if<Arrange>(&bad);
    const bool is_moot = arrange && arrange->cpus.size() == 2 && arrange->options.empty();
    EXPECT_EQ(refusal_of(ann), is_moot ? std::nullopt : std::optional(Reason::not_allowed)) << write_message(bad);
    EXPECT_EQ(bob.room().arrangement, (Arrange{1, {}, {"", ""}}));
  }
  ask(bob, Leave());
  for (const char* cpu : {"exec:true", "cpu:max", "human", "online:Eve"}) {
    ask(ann, Arrange{1, {}, {"", cpu}});
    EXPECT_EQ(refusal_of(ann), Reason::not_allowed) << cpu;
  }
}

TEST_F(Rooms, NewRulesTakeBackEveryonesConsent) {
  open_room();
  ask(bob, Join{ann.room().code});
  ask(bob, Sit{"sixball", {}, true});
  ask(ann, Arrange{9, {}, {"", ""}});
  EXPECT_FALSE(bob.room().sitters[1].sit.is_ready);
  ask(bob, Sit{"sixball", {}, true});
  ask(ann, Sit{"chain", {}, true});
  EXPECT_FALSE(ann.client().match());
  ask(bob, Sit{"sixball", {}, true});
  EXPECT_EQ(bob.match().game(0).id, "chain");
  EXPECT_FALSE(bob.room().is_rated);
}

TEST_F(Rooms, QuickMatchPairsThoseWhoWantTheSameGameAndStrangersCanWatch) {
  World::Player& cat = world.add("Cat");
  ask(cat, Quick{"chain", "versus"});
  ask(ann, Quick{"sixball", "versus"});
  EXPECT_FALSE(ann.client().match());
  ask(bob, Quick{"sixball", "versus"});
  ASSERT_TRUE(ann.client().match() && !cat.client().match());
  EXPECT_EQ(ann.match().setup().rounds_to_win, 2);
  world.wait(5);
  ask(cat, Watch{"sixball"});
  EXPECT_EQ(cat.room().seat, onlooker);
  EXPECT_EQ(ann.room().watchers, 1);
  EXPECT_NEAR(cat.match().tick(), ann.match().tick(), 45);
  EXPECT_EQ(world.hub.figures().rooms, 1);
}

TEST_F(Rooms, NobodyCanHoldUpAQuickMatch) {
  World::Player& cat = world.add("Cat");
  ask(cat, Quick{"chain", "versus"});
  cat.started.reset();
  ask(ann, Quick{"chain", "versus", {{"handicap", 1}}});
  EXPECT_FALSE(ann.client().room());
  ask(ann, Quick{"chain", "versus"});
  ask(ann, Sit{"chain", {}, false});
  ask(bob, Join{ann.room().code});
  EXPECT_EQ(bob.room().seat, onlooker);
  ask(bob, Quick{"chain", "versus"});
  EXPECT_TRUE(bob.client().match());
}

TEST_F(Rooms, AClickThatCrossesTheStartCostsNoRating) {
  ask(ann, Quick{"chain", "versus"});
  bob.weather.delay = 0.3;
  for (int click = 0; click < 2; ++click) {
    bob.client().request(Quick{"chain", "versus"});
    world.wait(0.25);
  }
  world.wait(0.3);
  ASSERT_EQ(bob.room().code, ann.room().code);
  bob.client().request(Leave());
  ASSERT_TRUE(world.until([&] { return ann.is_done(); }));
  EXPECT_FALSE(ann.result().placings[0].rating);
}

TEST_F(Rooms, OnlyTheHostCanTakeASeatAway) {
  open_room();
  ask(bob, Join{ann.room().code});
  ask(bob, Unseat{0});
  EXPECT_EQ(refusal_of(bob), Reason::not_allowed);
  ask(ann, Unseat{1});
  EXPECT_EQ(bob.room().seat, onlooker);
}

TEST_F(Rooms, ARestartTakesBackASeatWhoseLineDiedUnnoticed) {
  duel();
  ann.weather.is_down = true;
  world.wait(3.5);
  ann.started.reset();
  ann.weather.is_down = false;
  world.restart(ann, "Ann");
  world.wait(1);
  EXPECT_EQ(ann.match().setup().seats[0].player, human_player);
}

TEST_F(Rooms, PressesDoNotPileUpWhileTimeStandsStill) {
  duel();
  world.wait(3);
  ann.weather.stalled_until = world.now + 3.5;
  world.wait(2.5);
  ann.online().push(0, {Input::Kind::press, 5});
  world.wait(3);
  EXPECT_EQ(bob.match().standing(0).moves, 0);
}

TEST_F(Rooms, ACpuTakesAnEmptySeatAndGivesWayToAPerson) {
  open_room();
  ask(ann, Arrange{1, {}, {"", "cpu:5"}});
  ask(ann, Sit{"sixball", {}, true});
  ASSERT_TRUE(world.until([&] { return ann.is_done(); }, 300));
  EXPECT_EQ(ann.match().winner(), 1);
  EXPECT_FALSE(ann.result().placings[0].rating);
  ask(bob, Join{ann.room().code});
  EXPECT_EQ(bob.room().seat, 1);
  EXPECT_EQ(bob.room().arrangement.cpus[1], "");
}

TEST_F(Rooms, RematchesMoveTheRatings) {
  duel();
  finish(bob);
  EXPECT_EQ(bob.result().placings[0].rating, 1516);
  EXPECT_EQ(bob.result().placings[1].rating, 1484);
  for (World::Player* each : {&ann, &bob}) ask(*each, Sit{"sixball", {}, true});
  EXPECT_EQ(ann.client().match_number(), 2);
  finish(ann);
  ask(ann, AskRatings{"sixball"});
  const Ratings& table = *ann.client().ratings("sixball");
  EXPECT_THAT(table.best,
              testing::ElementsAre(testing::FieldsAre(1, "Bob", 1501, 2, 1), testing::FieldsAre(2, "Ann", 1499, 2, 1)));
  ASSERT_EQ(table.recent.size(), 2);
  EXPECT_TRUE(table.recent[0].placing.has_forfeited);
  EXPECT_THAT(table.recent[1].rivals, testing::ElementsAre("online:Bob"));
  ask(ann, AskRatings{"chain"});
  EXPECT_TRUE(ann.client().ratings("chain")->best.empty());
}

TEST_F(Rooms, TwoWindowsOfOnePlayerCanMeetButAreNotRated) {
  World::Player& twin = world.add("Ann");
  world.start_match({&ann, &twin}, {"sixball", "versus"});
  twin.client().request(Resign());
  ASSERT_TRUE(world.until([&] { return ann.is_done(); }));
  EXPECT_FALSE(ann.result().placings[0].rating);
}

TEST_F(Rooms, OwnInputShowsInTheNextTickWhateverTheDelay) {
  ann.weather.delay = bob.weather.delay = 0.25;
  duel();
  world.wait(4);
  ann.online().push(0, {Input::Kind::press, 5});
  world.step();
  world.step();
  EXPECT_NE(ann.match().progress().seats[0].held, 0);
  EXPECT_EQ(bob.match().progress().seats[0].held, 0);
  world.wait(1.5);
  EXPECT_EQ(bob.match().standing(0).moves, 1);
  EXPECT_EQ(bob.match().standing(1).moves, 0);
}

TEST_F(Rooms, ACorrectionShowsEachEventOnce) {
  ann.weather.delay = bob.weather.delay = 0.15;
  duel();
  std::vector<Event> shown;
  bob.online().set_follower(
      {[&](std::span<const Event> events) { shown.insert(shown.end(), events.begin(), events.end()); }});
  Puppet first(ann, "cpu:3", 1);
  Puppet second(bob, "cpu:3", 2);
  for (int frame = 0; frame < 900; ++frame) {
    world.step();
    first.act();
    second.act();
  }
  finish(ann);
  Playback playback(bob.online().replay(), catalogue());
  int real = 0;
  for (playback.seek(0); !playback.at_end();) {
    playback.advance();
    for (const Event& event : playback.match().events_for(1)) {
      EXPECT_EQ(std::ranges::count(shown, event), 1) << event.tick;
      ++real;
    }
  }
  EXPECT_GT(real, 50);
}

TEST_F(Rooms, ALateSeatsButtonsAreReleased) {
  duel();
  world.wait(3);
  ann.online().push(0, {Input::Kind::press, 0});
  world.wait(0.5);
  EXPECT_EQ(bob.match().progress().seats[0].held, 1);
  ann.weather.stalled_until = world.now + 2;
  world.wait(1.5);
  EXPECT_EQ(bob.match().progress().seats[0].held, 0);
  world.wait(1);
  EXPECT_EQ(ann.match().progress().seats[0].held, 0);
}

class RoomsAway : public Rooms {
 protected:
  void be_away(double seconds) {
    world.start_match({&ann, &bob}, {"match3", "battle"});
    world.wait(1);
    ann.weather.is_down = true;
    world.wait(seconds);
    ann.weather.is_down = false;
    world.wait(5);
  }
};

TEST_F(RoomsAway, WhoIsBackInTimePlaysOn) {
  be_away(rejoin_seconds - 5);
  world.wait(10);
  EXPECT_FALSE(bob.client().result());
  EXPECT_EQ(ann.client().state(), Client::State::online);
  EXPECT_NEAR(ann.match().tick(), bob.match().tick(), 5);
}

TEST_F(RoomsAway, WhoIsNotForfeitsAndLearnsOfIt) {
  be_away(rejoin_seconds + 2);
  ASSERT_TRUE(world.until([&] { return ann.is_done(); }));
  EXPECT_TRUE(ann.result().placings[0].has_forfeited);
  EXPECT_EQ(bob.result().placings[1].place, 1);
}

TEST_F(Rooms, WhoSitsOnAMoveForfeits) {
  world.start_match({&ann, &bob}, {"match3", "battle"});
  world.wait(55);
  EXPECT_FALSE(ann.client().result());
  const int idler = ann.match().seen(0, 0)->decision() ? 0 : 1;
  world.wait(15);
  EXPECT_TRUE(ann.result().placings[idler].has_forfeited);
  EXPECT_FALSE(ann.result().placings[1 - idler].has_forfeited);
}

TEST_F(Rooms, LeavingBetweenRoundsLosesTheMatch) {
  world.start_match({&ann, &bob}, {"tetromino", "versus"}, Arrange{2, {}, {"", ""}});
  const auto& actions = bob.match().game(1).actions;
  const int drop = static_cast<int>(std::ranges::find(actions, Action::Role::drop, &Action::role) - actions.begin());
  ASSERT_TRUE(world.until([&] {
    bob.online().push(1, {world.frames % 2 == 0 ? Input::Kind::press : Input::Kind::release, drop});
    return ann.match().phase() == Match::Phase::round_over;
  }));
  world.wait(0.5);
  ann.client().request(Leave());
  ASSERT_TRUE(world.until([&] { return bob.is_done(); }));
  EXPECT_EQ(bob.match().winner(), 1);
  EXPECT_EQ(bob.result().placings[1].place, 1);
  EXPECT_TRUE(bob.room().is_host);
  EXPECT_FALSE(ann.client().room());
}

TEST_F(Rooms, NobodySeesTheEndBeforeItIsStored) {
  duel();
  world.wait(4);
  world.is_disk_stuck = true;
  bob.client().request(Resign());
  world.wait(3);
  for (World::Player* each : {&ann, &bob}) {
    EXPECT_FALSE(each->client().result());
    EXPECT_EQ(each->match().phase(), Match::Phase::playing);
  }
  world.is_disk_stuck = false;
  EXPECT_TRUE(world.until([&] { return ann.is_done(); }));
}

TEST_F(Rooms, RoomsAndVisitorsThatNobodyComesBackToAreCleared) {
  duel();
  ann.started.reset();
  bob.started.reset();
  world.wait(200);
  const server::Hub::Figures figures = world.hub.figures();
  EXPECT_EQ(figures.rooms + figures.connections, 0);
  EXPECT_EQ(figures.results.stored, 1);
}

TEST_F(Rooms, AnOverloadedServerStartsNoMatch) {
  world.hub.set_overloaded(true);
  ask(ann, Quick{"link", "versus"});
  ask(bob, Quick{"link", "versus"});
  EXPECT_EQ(refusal_of(ann), Reason::busy);
  EXPECT_FALSE(ann.client().match());
}

}  // namespace
}  // namespace ochi::net
