// What the server and the client do with bad input.
#include <unistd.h>

#include <gmock/gmock.h>

#include "net/limits.hpp"
#include "net/world.hpp"
#include "server/elo.hpp"
#include "server/secrets.hpp"

namespace ochi::net {
namespace {

class Guards : public testing::Test {
 protected:
  static std::string hello(char secret = 'a', const std::string& name = "Eve") {
    return write_message(
        Hello{protocol_version, rules_versions(catalogue()), name, World::token(secret), World::token(secret)});
  }
  std::shared_ptr<World::Cable> say(const std::vector<std::string>& texts, const std::string& origin = "") {
    const auto cable = world.lay(world.calm, origin);
    for (const std::string& text : texts) world.hub.receive(*cable, text, world.now);
    return cable;
  }
  static testing::AssertionResult was_dropped(const World::Cable& cable, Reason reason, std::string_view cause) {
    if (!cable.is_closed) return testing::AssertionFailure() << "it is still connected";
    const auto refusal = std::get<Refusal>(read_server_message(cable.told.back()));
    if (refusal.reason != reason || !refusal.is_final) return testing::AssertionFailure() << cable.told.back();
    return mentions(refusal.detail, cause);
  }

  World world{1, {.connections = 4, .connections_per_origin = 2, .rooms = 2}};
};

TEST_F(Guards, MalformedMessagesEndTheConnectionWithTheirCause) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"hello"}, "not valid JSON"},
      {{std::string(40, '[')}, "nested"},
      {{R"({"type": "dance"})"}, "must be one of"},
      {{R"({"type": "ping"})"}, "a hello comes first"},
      {{hello(), hello()}, "only once"},
      {{hello('X')}, "hexadecimal"},
      {{hello('a', " ")}, "1 to 16 letters"},
      {{hello('a', "a\nb")}, "control"},
      {{hello(), R"({"type": "create", "game": "sixball", "mode": "practice"})"}, "not played online"},
      {{hello(), R"({"type": "create", "game": "sixball"})"}, "is missing"},
      {{hello(), R"({"type": "played", "after": 5, "through": 4, "inputs": []})"}, "from 5 to"}};
  for (const auto& [texts, cause] : cases) EXPECT_TRUE(was_dropped(*say(texts), Reason::malformed, cause));
}

TEST_F(Guards, AClientOfAnotherVersionIsToldSo) {
  EXPECT_TRUE(was_dropped(*say({R"({"type": "hello", "version": 2, "name": {}})"}), Reason::version, "version 2"));
  EXPECT_TRUE(was_dropped(*say({replaced(hello(), R"("chain":1)", R"("chain":2)")}), Reason::version, "chain rules"));
}

TEST_F(Guards, FloodersMutesAndGuessersAreDropped) {
  std::vector<std::string> texts(700, write_message(Ping()));
  texts[0] = hello();
  EXPECT_TRUE(was_dropped(*say(texts), Reason::flooding, "too fast"));
  texts.assign(12, write_message(Join{"BCDFGH"}));
  texts[0] = hello();
  EXPECT_TRUE(was_dropped(*say(texts), Reason::flooding, "too fast"));
  const auto mute = say({});
  world.wait(12);
  EXPECT_TRUE(was_dropped(*mute, Reason::slow, "no hello"));
}

TEST_F(Guards, ConnectionsAndRoomsHaveLimits) {
  const std::string create = write_message(Create{"chain", "versus"});
  const auto first = say({hello('a'), create}, "192.0.2.1");
  say({hello('b'), create}, "192.0.2.1");
  EXPECT_TRUE(was_dropped(*say({hello('d')}, "192.0.2.1"), Reason::crowded, "from one address"));
  EXPECT_TRUE(mentions(say({hello('c'), create}, "192.0.2.2")->told.back(), "takes 2 rooms"));
  // Whoever is awaited back still counts, so that rooms cannot be piled up.
  world.hub.forget(*first, world.now);
  EXPECT_TRUE(was_dropped(*say({hello('d')}, "192.0.2.1"), Reason::crowded, "from one address"));
  EXPECT_FALSE(say({hello('a')}, "192.0.2.1")->is_closed);
  for (int silent = 0; silent < 4; ++silent) EXPECT_FALSE(say({}, "192.0.2.3")->is_closed);
  EXPECT_TRUE(was_dropped(*say({}, "192.0.2.3"), Reason::crowded, "from one address"));
  EXPECT_FALSE(say({hello('e')})->is_closed);
  EXPECT_TRUE(was_dropped(*say({hello('f')}), Reason::crowded, "takes 4 connections"));
  EXPECT_FALSE(say({hello('b')}, "192.0.2.1")->is_closed);
}

TEST_F(Guards, ACheatIsDroppedAndTheRivalPlaysOn) {
  const std::vector<std::pair<ToServer, std::string>> cases{
      {Played{0, 9000, {}}, "runs ahead"},        {Played{0, 200, {200, 5, 0}}, "only buttons"},
      {Played{0, 200, {200, 7}}, "only buttons"}, {Played{0, 200, {200, 99}}, "bad input code"},
      {Played{0, 200, {201, 8}}, "bad gap"},      {Choice{0, 0}, "not moves"}};
  for (const auto& [message, cause] : cases) {
    World fresh;
    World::Player& ann = fresh.add("Ann");
    World::Player& eve = fresh.add("Eve");
    fresh.start_match({&ann, &eve}, {"sixball", "versus"});
    fresh.wait(3);
    fresh.hub.receive(*eve.cable, write_message(message), fresh.now);
    EXPECT_TRUE(was_dropped(*eve.cable, Reason::malformed, cause));
    fresh.wait(2);
    EXPECT_EQ(eve.client().failure_reason(), Reason::malformed);
    EXPECT_GT(ann.match().tick(), 260);
  }
}

TEST_F(Guards, AClientNoticesWhenItsMatchDiffersFromTheServers) {
  World::Player& ann = world.add("Ann");
  World::Player& bob = world.add("Bob");
  world.start_match({&ann, &bob}, {"sixball", "versus"});
  world.wait(3);
  const int tick = bob.match().tick() + 30;
  bob.cable->send(write_message(Ticks{{{0, {tick, tick + 1, {1, 18}}}}}));
  world.wait(4);
  EXPECT_TRUE(mentions(bob.client().failure(), "differs from the server's"));
  EXPECT_EQ(ann.client().state(), Client::State::online);
}

TEST(Naming, NicknamesAreTrimmedAndStayText) {
  EXPECT_EQ(read_nickname("　 ねこ \r\n"), "ねこ");
  for (const char* name : {"<b>&'\"%s{}", "'); DROP TABLE", "あいうえおかきくけこさしすせそた"})
    EXPECT_EQ(read_nickname(name), name);
  for (const char* name : {"", "abcdefghijklmnopq", "a\x1b[0m", "\xff", "a\xe2\x80\x8b"}) {
    EXPECT_TRUE(refuses([&] { read_nickname(name); }, "nickname")) << name;
  }
}

TEST(Naming, CodesAndLinksAreReadAsPeopleTypeThem) {
  for (const char* text :
       {"BCD234", " bcd-234\n", "bcd 234", "ＢＣＤ２３４", "https://a.example/x/?lang=ja#room=bcd234 "}) {
    EXPECT_EQ(read_invitation(text).code, "BCD234") << text;
  }
  for (const char* server : {"https://a.example/x/", "https://b.example:8443/"}) {
    const std::string link =
        room_link("https://a.example/x/index.html?lang=ja#old", read_server_address(server), "BCD234");
    EXPECT_EQ(read_invitation(link).server.value().page_url(), server);
  }
  EXPECT_EQ(server_of_page("https://a.example/?lang=ja&server=https%3A%2F%2Fb.example").host, "b.example");
  for (const char* text : {"", "BCD23", "BCD230", "BCD2345", "https://a.example/"}) {
    EXPECT_TRUE(refuses([&] { read_invitation(text); }, "no room code")) << text;
  }
}

TEST(Naming, AddressesAreSecureUnlessTheyAreNear) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"Play.Example", "wss://play.example/ws"},
      {"play.example:443/a", "wss://play.example/a/ws"},
      {"localhost:8080", "ws://localhost:8080/ws"},
      {" 10.0.0.2 ", "ws://10.0.0.2/ws"},
      {"[::1]:9/", "ws://[::1]:9/ws"},
      {"WSS://play.example:8443/ws", "wss://play.example:8443/ws"},
      {"http://a.example/?x#y", "ws://a.example/ws"},
      {"play.example:8443", "wss://play.example:8443/ws"},
      {"den:8080", "ws://den:8080/ws"},
      {"den.local:8080", "ws://den.local:8080/ws"}};
  for (const auto& [text, url] : cases) EXPECT_EQ(read_server_address(text).socket_url(), url);
  EXPECT_TRUE(refuses([] { read_server_address(std::string(299, 'a')); }, "300 bytes"));
  for (const char* text : {"", "ftp://a", "a:0", "a:x", "a:99999", "[::1", "me@a.example", "a/b\r\nHost: c", "a b"}) {
    EXPECT_TRUE(refuses([&] { read_server_address(text); }, "no server's address")) << text;
  }
}

TEST(Ledger, RatingsAtATableAddUpAndUpsetsCountMore) {
  const std::vector<server::Contestant> table{{1400, 1}, {1500, 2}, {1500, 2}, {1700, 4}};
  double sum = 0;
  for (const server::Contestant& each : table) sum += server::new_rating(each, table) - each.rating;
  EXPECT_NEAR(sum, 0, 1e-9);
  EXPECT_GT(server::new_rating(table[0], table), 1416);
}

TEST(Ledger, OneRivalGivesOnlySoManyPointsInADay) {
  const TempFolder folder;
  server::Ledger ledger(folder.path / "a.db");
  const auto beat = [&](const std::string& rival, bool is_rated = true) {
    const MatchSetup setup{"versus", {{"chain", "online:A"}, {"chain", "online:B"}}};
    const std::vector<Placing> placings = ledger.record({setup, {"a", rival}, is_rated, {{{1}, {2}}}}).placings;
    const auto gain = [](const Placing& each) { return each.rating.value_or(0) - each.rating_before.value_or(0); };
    EXPECT_NEAR(gain(placings[0]), -gain(placings[1]), 1);
    return gain(placings[0]);
  };
  for (int match = 0; match < 5; ++match) beat("b", false);
  for (int match = 0; match < 5; ++match) EXPECT_GE(beat("b"), 10);
  EXPECT_LE(beat("b"), 6);
  for (int match = 0; match < 60; ++match) beat("b");
  EXPECT_LT(ledger.ratings_of("a").at("chain"), 1580);
  EXPECT_GE(beat("c"), 10);
  server::Database(folder.path / "a.db").run_script("UPDATE matches SET ended = datetime(ended, '-25 hours')");
  EXPECT_GE(beat("b"), 8);
}

TEST(Ledger, AStoredDatabaseOfEachVersionOpensWhole) {
  const TempFolder folder;
  server::Database(folder.path / "a.db").run_script(contents(source_dir / "tests/data/server-v1.sql").c_str());
  server::Ledger ledger(folder.path / "a.db");
  const Ratings table = ledger.table_of("sixball", server::identity_of(World::token('a')));
  EXPECT_THAT(table.best, testing::ElementsAre(Rated{1, "Ann", 1516, 1, 1}, Rated{2, "ねこ", 1484, 1, 0}));
  EXPECT_EQ(table.own, table.best.at(0));
  using testing::ElementsAre;
  using testing::FieldsAre;
  EXPECT_THAT(table.recent, ElementsAre(FieldsAre("2027-01-04 15:17", ElementsAre("online:ねこ"),
                                                  FieldsAre(1, 0, false, 1500, 1516), false)));
  const std::string loser = server::identity_of(World::token('b'));
  EXPECT_THAT(
      ledger.table_of("sixball", loser).recent,
      ElementsAre(FieldsAre("2027-01-04 15:17", ElementsAre("online:Ann"), FieldsAre(2, 0, true, 1500, 1484), false)));
  const MatchSetup rematch{"versus", {{"sixball", "online:ねこ"}, {"sixball", "online:New"}}};
  EXPECT_EQ(ledger.record({rematch, {loser, "new"}, true, {{{1}, {2}}}}).placings[0].rating_before, 1484);
}

TEST(Ledger, AReadOnlyDatabaseIsRefusedAtTheStart) {
  using std::filesystem::perms;
  const TempFolder folder;
  const std::filesystem::path file = folder.path / "a.db";
  server::Ledger(file).ratings_of("a");
  permissions(folder.path, perms::all);
  permissions(file, perms::owner_read | perms::group_read | perms::others_read);
  // Root may write to anything. For anyone else these calls change nothing.
  constexpr uid_t nobody = 65534;
  const uid_t user = geteuid();
  ASSERT_EQ(seteuid(user == 0 ? nobody : user), 0);
  EXPECT_TRUE(refuses([&] { const server::Ledger ledger(file); }, "a.db is read-only"));
  ASSERT_EQ(seteuid(user), 0);
}

TEST(Ledger, KeepsResultsAndNamesAndRefusesOtherFiles) {
  const TempFolder folder;
  const std::string name = "'); DROP--\"";
  const MatchSetup setup{"versus", {{"chain", "online:" + name}, {"chain", "online:B"}}};
  server::Ledger(folder.path / "a.db").record({setup, {"a", "b"}, true, {{{1}, {2}}}});
  EXPECT_EQ(server::Ledger(folder.path / "a.db").table_of("chain", "b").best.at(0).name, name);

  server::Database(folder.path / "a.db").run_script("PRAGMA user_version = 2");
  server::Database(folder.path / "b.db").run_script("CREATE TABLE other (x)");
  write_file_atomically(folder.path / "c.db", std::string(200, 'x'));
  for (const auto& [file, cause] :
       {std::pair{"a.db", "newer Ochimono"}, {"b.db", "not an Ochimono"}, {"c.db", "not a database"}}) {
    const std::filesystem::path path = folder.path / file;
    const std::string before = contents(path);
    EXPECT_TRUE(refuses([&] { const server::Ledger ledger(path); }, cause));
    EXPECT_EQ(contents(path), before);
  }
}

}  // namespace
}  // namespace ochi::net
