#include "games/sevens/online.hpp"

#include "games/sevens/formats/notation.hpp"
#include "games/sevens/formats/position.hpp"
#include "games/sevens/seen.hpp"
#include "match/playback.hpp"
#include "net/world.hpp"

namespace ochi::sevens {
namespace {

using net::World;

class SevensOnline : public testing::Test {
 protected:
  void start(const std::string& mode = "deal") {
    world.start_match({&ann, &bob}, {"sevens", mode}, net::Arrange{1, {}, {"", "", "bold", "random"}});
  }
  bool play_until(const std::function<bool()>& is_so) {
    return world.until(
        [&] {
          for (net::Puppet& puppet : puppets) puppet.act();
          return is_so();
        },
        400);
  }
  static Scene scene(World::Player& player, int seat) { return scene_of(*player.match().seen(0, seat)); }

  World world;
  World::Player& ann = world.add("Ann", {.delay = 0.2});
  World::Player& bob = world.add("Bob");
  std::array<net::Puppet, 2> puppets{{{ann, "bold", 1}, {bob, "spiteful", 2}}};
};

TEST_F(SevensOnline, NobodyIsSentAHiddenCardTheSeedOrAHash) {
  start();
  World::Player& watcher = world.add("Cat");
  watcher.client().request(net::Join{ann.room().code, true});
  ASSERT_TRUE(play_until([&] { return ann.is_done() && watcher.is_done(); }));
  const Replay replay = ann.online().replay();
  for (const auto& [player, seat] : {std::pair{&ann, 0}, {&bob, 1}, {&watcher, onlooker}}) {
    // The real match is played on beside the messages: each may name only what that seat can see by then.
    Playback real(replay, catalogue());
    real.seek(0);
    const auto known = [&, viewer = seat] { return scene_of(*real.match().seen(0, viewer)).known; };
    const Cards dealt = known().hand;
    int moves = 0;
    int named = 0;
    for (const std::string& text : player->cable->told) {
      if (text.starts_with(R"({"type":"result")")) break;
      EXPECT_FALSE(mentions(text, fmt::format("{:016x}", replay.setup.seed)));
      EXPECT_FALSE(mentions(text, "hash"));
      for (std::size_t at = text.find("shown"); at != std::string::npos; at = text.find("shown", at + 1)) ++moves;
      while (known().history.size() < moves) real.advance();
      for (const Card card : Each{pack}) {
        if (text.find('"' + name_of(card) + '\\') == std::string::npos) continue;
        EXPECT_TRUE(has(dealt | known().table.laid, card)) << name_of(card) << " in " << text;
        ++named;
      }
    }
    EXPECT_GT(named, 30);
  }
}

TEST_F(SevensOnline, OwnCardIsLaidAtOnce) {
  start();
  ASSERT_TRUE(play_until(
      [&] { return scene(ann, 0).chooser && scene(ann, 0).known.table.playable(scene(ann, 0).known.hand) != 0; }));
  const Move move = ann.match().seen(0, 0)->legal_moves().front();
  ann.online().push(0, {Input::Kind::command, move});
  world.step();
  world.step();
  EXPECT_TRUE(has(scene(ann, 0).known.table.laid, move));
  EXPECT_FALSE(has(scene(bob, 1).known.table.laid, move));
  world.wait(1);
  EXPECT_TRUE(has(scene(bob, 1).known.table.laid, move));
}

TEST_F(SevensOnline, ACpuPlaysOnForWhoeverLeavesAndTheyComeLast) {
  start();
  ASSERT_TRUE(play_until([&] { return scene(bob, 1).sitting.turns > 8; }));
  ann.client().request(net::Leave());
  ASSERT_TRUE(play_until([&] { return bob.is_done(); }));
  EXPECT_EQ(scene(bob, 1).sitting.phase, Phase::over);
  EXPECT_EQ(bob.result().placings[0].place, 4);
  EXPECT_GT(bob.result().placings[1].rating, 1500);
}

TEST_F(SevensOnline, WhoeverLeavesFirstComesLast) {
  start();
  ann.client().request(net::Resign());
  world.wait(1);
  EXPECT_EQ(bob.room().stand_ins, std::vector{0});
  bob.client().request(net::Resign());
  ASSERT_TRUE(world.until([&] { return bob.is_done(); }));
  EXPECT_EQ(bob.result().placings[0].place, 4);
  EXPECT_EQ(bob.result().placings[1].place, 3);
}

TEST_F(SevensOnline, TheLastMoveIsNotToldBeforeTheResultIsStored) {
  start();
  world.is_disk_stuck = true;
  ASSERT_TRUE(play_until([&] { return !world.errands.empty(); }));
  world.wait(10);
  for (World::Player* each : {&ann, &bob}) EXPECT_FALSE(scene(*each, onlooker).sitting.is_between_deals());
}

TEST(SevensSecrecy, TheSeedDecidesNoCardAndEveryCardGoesEverywhere) {
  const Game& game = find_game(catalogue(), "sevens");
  MatchSetup setup{"match", std::vector<SeatSetup>(4, {"sevens", "bold", {{"deals", 9}}})};
  Random random(1);
  Hands ever{};
  for (int match = 0; match < 10; ++match) {
    setup.seats[0].position = secrecy().deal({find_mode(game, "match"), setup.seats, 0}, [&] { return random.next(); });
    const Opening opening = read_position(setup.seats[0].position, {}, 4, random);
    ASSERT_EQ(opening.shuffles.size(), 10);
    for (const Hands& hands : opening.shuffles) std::ranges::transform(ever, hands, ever.begin(), std::bit_or());
    setup.seed = random.next();
    EXPECT_EQ(scene_of(*Match(setup, catalogue()).seen(0, 2)).known.hand, opening.shuffles[0][2] & ~sevens_of_all);
  }
  for (int seat = 0; seat < 4; ++seat) EXPECT_EQ(ever[seat], House().cards());
  EXPECT_TRUE(
      refuses([&] { read_position(R"({"deals": [[["SA"], ["S2"], ["S3"]]]})", {}, 3, random); }, "all 53 cards"));
}

}  // namespace
}  // namespace ochi::sevens
