#include "games/catalogue.hpp"
#include "match/playback.hpp"
#include "players/exec_brain.hpp"
#include "players/live_match.hpp"
#include "players/program.hpp"
#include "players/request.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

using Names = std::vector<std::string>;

const Game& game() { return *catalogue().front(); }

Names players_in(std::string_view list) {
  Names names;
  for (const SeatSetup& seat : parse_players(catalogue(), game(), list))
    names.push_back(qualified_player(seat, game().id));
  return names;
}

MatchSetup against_cpu(const std::string& command) {
  MatchSetup setup = usual_setup(game(), game().modes.front());
  setup.seats[0].player = "exec:" + command;
  return setup;
}

std::string cause_of_forfeit(const std::string& command) {
  LiveMatch live(against_cpu(command), catalogue());
  while (!live.match().finished()) live.advance();
  EXPECT_EQ(live.match().winner(), 1);
  EXPECT_EQ(Playback(live.replay(), catalogue()).match().winner(), 1);
  return live.take_forfeits().at(0).cause;
}

TEST(Roster, SplitsOnlyBetweenPlayers) {
  EXPECT_EQ(players_in(" CPU:3 , Human"), (Names{"cpu:3", "human"}));
  EXPECT_EQ(players_in("exec:Bot --w=1,2,random"), (Names{"exec:Bot --w=1,2", "random"}));
  EXPECT_TRUE(refuses([] { players_in("exec:bot,cpu:9"); }, "unknown player \"cpu:9\""));
  EXPECT_TRUE(refuses([] { players_in("exec:"); }, "needs a command"));
}

TEST(Program, ForfeitsWithTheCause) {
  EXPECT_TRUE(mentions(cause_of_forfeit("exit 3"), "exited with status 3"));
  EXPECT_TRUE(mentions(cause_of_forfeit("kill -9 $$"), "signal 9"));
  EXPECT_TRUE(mentions(cause_of_forfeit("echo hello; cat >/dev/null"), "answered \"hello\": not valid JSON"));
  EXPECT_TRUE(mentions(cause_of_forfeit(R"(echo '{"x":1,"turn":0,"lean":"right"}'; cat >/dev/null)"),
                       "not among the legal moves"));
  EXPECT_TRUE(mentions(cause_of_forfeit("cat /dev/zero"), "longer than 64 KiB"));
  EXPECT_TRUE(mentions(cause_of_forfeit(R"(yes '{"wants":"numbers"}')"), "has them already"));
  EXPECT_TRUE(mentions(cause_of_forfeit(R"(yes '{"press":"jump"}')"), "hard_drop"));
}

TEST(Program, CanOpenItsInputAndOutputByName) {
  EXPECT_TRUE(mentions(cause_of_forfeit("head -c 7 /dev/stdin >/dev/stdout; echo; cat >/dev/null"), "game"));
}

TEST(Program, ThatHangsRunsOutOfTime) {
  const Match match(against_cpu(""), catalogue());
  for (const char* command : {"sleep 100", "yes ''"}) {
    const auto brain = make_exec_brain(game(), start_program(command, true, std::chrono::milliseconds(50)));
    brain->begin(match.sight(0));
    EXPECT_TRUE(refuses([&] { brain->think(); }, "no answer in 50 ms"));
  }
}

TEST(Program, DoesNotHoldUpAMatchInTheWindow) {
  LiveMatch live(against_cpu("sleep 100"), catalogue(), {.waits_for_programs = false});
  for (int tick = 0; tick < 600; ++tick) live.advance();
  EXPECT_TRUE(live.take_forfeits().empty());
  EXPECT_GT(live.match().standing(1).moves, 0);
}

TEST(Program, ALateAnswerIsNotTakenForTheNextDecision) {
  const Match match(against_cpu(""), catalogue());
  const auto brain = make_exec_brain(
      game(),
      start_program(R"(sleep 0.3; for x in 3 15; do read -r ask; echo '{"x":'$x',"turn":0,"lean":"left"}'; done)",
                    false));
  brain->begin(match.sight(0));
  ASSERT_EQ(brain->think(), std::nullopt);
  brain->begin(match.sight(0));
  std::optional<Move> move;
  while (!move) move = brain->think();
  EXPECT_EQ(move, match.seen(0, 0)->read_move(JsonReader::parse(R"({"x":15,"turn":0,"lean":"left"})")));
}

TEST(Program, IsNeitherStoredInAReplayNorRunFromOne) {
  const TempFolder folder;
  const LiveMatch live(against_cpu("true secret"), catalogue());
  Replay replay = live.replay();
  EXPECT_EQ(replay.setup.seats[0].player, "exec");
  replay.setup.seats[0].player = "exec:touch " + (folder.path / "ran").string();
  const Playback playback(replay, catalogue());
  EXPECT_TRUE(std::filesystem::is_empty(folder.path));
}

}  // namespace
}  // namespace ochi
