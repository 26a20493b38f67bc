#include <nlohmann/json.hpp>

#include "coach/hint.hpp"
#include "coach/review.hpp"
#include "coach/take_over.hpp"
#include "games/catalogue.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

/// The first seat makes these moves, and the match goes on for some seconds.
Replay scripted_replay(const Request& request, std::vector<std::string_view> moves) {
  LiveMatch live(setup_for(request, catalogue()), catalogue());
  live.set_driver(0, make_scripted_driver(std::move(moves), {5, 2}));
  while (!live.match().finished() && live.match().tick() < countdown_ticks + 150) live.advance();
  return live.replay();
}

Replay bots_replay(const Request& request, int ticks) {
  LiveMatch live(setup_for(request, catalogue()), catalogue(), {.think_ms = 1});
  while (!live.match().finished() && live.match().tick() < ticks) live.advance();
  return live.replay();
}

std::vector<Mistake> mistakes_in(const Replay& replay) {
  Review review(replay, catalogue(), {0});
  while (!review.is_done()) review.work();
  EXPECT_FALSE(review.course(0).points.empty());
  return review.mistakes();
}

struct Blunder {
  std::string_view name;
  Request request;
  std::string_view move;
  /// A part of the better move's name.
  std::string_view better;
  bool loses_game = false;
};

std::vector<Blunder> blunders() {
  return {
      {"sixball_spoils_a_hexagon",
       {"sixball",
        "practice",
        "",
        {},
        R"({"pieces": ["BYY", "PGR"], "field": [" Y . R Y P Y G . .", "B G P B Y Y R B Y R"]})"},
       R"({"x": 10, "turn": 3, "lean": "right"})",
       "Hexagon"},
      {"tetromino_covers_its_well",
       {"tetromino",
        "practice",
        "",
        {},
        R"({"pieces": "IOLJSZ", "field": ["#########.", "#########.", "#########.", "#########.", "####.#####"]})"},
       R"({"piece": "I", "turn": 0, "x": 6, "y": 5})",
       ""},
      {"chain_fills_the_cross",
       {"chain",
        "practice",
        "",
        {},
        R"({"pairs": ["RB"], "field": ["..G...", "..Y...", "..G...", "..Y...", "..G...", "..Y...", "..G...", "..Y...", "..G...", "..Y..."]})"},
       R"({"x": 2, "turn": 0})",
       "",
       true},
      {"chain_misses_a_puzzle", {"chain", "puzzle", "", {}, ""}, R"({"x": 5, "turn": 0})", "-chain", true},
      {"match3_spoils_five_in_a_line",
       {"match3",
        "zen",
        "",
        {},
        R"({"field": ["12345671", "34567123", "56712345", "71234567", "23456712", "45671234", "67323456", "33233671"]})"},
       R"({"swap": [[1, 7], [2, 7]]})",
       "Column 3, rows 1-2"},
      {"dungeon_strikes_with_its_last_health",
       {"dungeon", "run", "", {}, R"({"hero": "mage", "floor": 3, "health": 1, "field": ["..+@G..."]})"},
       R"({"move": "right"})",
       "Go left",
       true},
      {"link_cuts_a_chain_short",
       {"link", "untimed", "", {}, R"({"rows": ["RRRRRR", "RRR"]})"},
       R"({"act": "chain", "toy": 0, "length": 3})",
       "Chain of 9"},
      {"sevens_passes_with_its_last_card",
       {"sevens", "deal", "human,cpu:3,cpu:3,cpu:3", {"joker=0"}, R"({"hands": [["SK"], ["HK"], ["DK"], ["CK"]]})"},
       R"({"pass": true})",
       "K of spades"},
  };
}

class PlantedBlunder : public testing::TestWithParam<Blunder> {};

TEST_P(PlantedBlunder, IsFoundAndTheBetterMoveIsNone) {
  const Blunder& blunder = GetParam();
  const std::vector<Mistake> found = mistakes_in(scripted_replay(blunder.request, {blunder.move}));
  ASSERT_EQ(found.size(), 1);
  const auto& [tick, seat, seen, played, verdict] = found[0];
  EXPECT_EQ(played, seen->read_move(JsonReader::parse(blunder.move)));
  EXPECT_EQ(!verdict.value, blunder.loses_game);
  const Coaching& coaching = *find_game(catalogue(), blunder.request.game).coaching;
  EXPECT_TRUE(mentions(coaching.name_move(*seen, verdict.best, Language::english), blunder.better));

  const std::string better = to_line(seen->describe(verdict.best));
  EXPECT_TRUE(mistakes_in(scripted_replay(blunder.request, {better})).empty());
}

INSTANTIATE_TEST_SUITE_P(Coach, PlantedBlunder, testing::ValuesIn(blunders()),
                         [](const auto& test) { return std::string(test.param.name); });

TEST(Coach, EveryGameHasOneAndAPlantedBlunder) {
  for (const Game* game : catalogue()) {
    EXPECT_NE(game->coaching, nullptr) << game->id;
    EXPECT_TRUE(std::ranges::any_of(blunders(), [&](const Blunder& each) { return each.request.game == game->id; }));
  }
}

TEST(Coach, SlicesAndThreadsFindTheSame) {
  const Replay replay = bots_replay({"sixball", "versus", "random,tetromino/random", {}, ""}, 1200);
  Review sliced(replay, catalogue(), {0, 1});
  for (double progress = 0; !sliced.is_done(); sliced.work()) {
    ASSERT_LE(progress, sliced.progress());
    progress = sliced.progress();
  }
  Review shared(replay, catalogue(), {0, 1});
  while (!shared.is_done()) shared.work_in_parallel();

  const auto essence = [](const Mistake& each) {
    return std::tuple(each.tick, each.seat, each.played, each.verdict.best, each.verdict.loss);
  };
  EXPECT_GT(sliced.mistakes().size(), 3);
  EXPECT_TRUE(std::ranges::equal(sliced.mistakes(), shared.mistakes(), {}, essence, essence));
  EXPECT_TRUE(
      std::ranges::is_sorted(sliced.mistakes(), std::greater(), [](const Mistake& each) { return each.verdict.loss; }));
}

TEST(Coach, AnEditedReplayIsRefusedWhenTheReviewGetsThere) {
  Replay replay = bots_replay({"sixball", "endless", "random", {}, ""}, 700);
  replay.checkpoints[0] ^= 1;
  EXPECT_TRUE(refuses([&] { mistakes_in(replay); }, "the hash at tick 600 differs"));
}

TEST(Coach, HiddenHandsDoNotChangeAVerdict) {
  const auto first_value = [](const std::string& rivals) {
    const Request request{
        "sevens", "deal", "human,cpu:3,cpu:3", {"joker=0"}, R"({"hands": [["SQ", "HK", "D2"], )" + rivals + "]}"};
    Review review(scripted_replay(request, {R"({"card": "SQ"})"}), catalogue(), {0});
    while (!review.is_done()) review.work();
    return review.course(0).points.at(0).value;
  };
  EXPECT_EQ(first_value(R"(["SK", "HQ"], ["DA", "D3"])"), first_value(R"(["DA", "HQ"], ["SK", "D3"])"));
}

TEST(Hint, WaitsForADecisionLastsUntilItsEndAndIsTheAdvisersMove) {
  LiveMatch live(setup_for({"sixball",
                            "practice",
                            "",
                            {},
                            R"({"pieces": ["BYY"], "field": [" Y . R Y P Y G . .", "B G P B Y Y R B Y R"]})"},
                           catalogue()),
                 catalogue());
  Hint hint(live.match(), 0);
  ASSERT_TRUE(hint.ask());
  int answers = 0;
  for (; live.match().tick() < countdown_ticks + 60; live.advance()) {
    answers += hint.work() == Hint::Answer::move ? 1 : 0;
    ASSERT_TRUE(live.match().in_play(0) || !hint.move());
  }
  EXPECT_EQ(answers, 1);
  for (; live.match().tick() < 1000 && hint.is_asked(); live.advance()) {
    Inputs inputs;
    if (const auto move = hint.move(); move && live.match().seen(0, 0)->decision())
      live.match().seen(0, 0)->steer(*move, inputs);
    for (const Input& input : inputs) live.push(0, input);
    EXPECT_EQ(hint.work(), Hint::Answer::none);
  }
  EXPECT_FALSE(hint.move());
  for (int tick = 0; tick < 300; ++tick) live.advance();
  EXPECT_EQ(live.match().standing(0).attack_sent, 36);
}

TEST(Hint, MarksNothingInAPuzzleThatIsLost) {
  LiveMatch live(setup_for({"chain", "puzzle", "human", {"puzzle=55"}, ""}, catalogue()), catalogue());
  live.set_driver(0, make_scripted_driver({R"({"x": 5, "turn": 0})", R"({"x": 5, "turn": 0})"}, {}));
  while (live.match().standing(0).moves < 2) live.advance();
  Hint hint(live.match(), 0);
  ASSERT_TRUE(hint.ask());
  Hint::Answer answer = Hint::Answer::none;
  for (int tick = 0; tick < 100 && answer == Hint::Answer::none; ++tick, live.advance()) answer = hint.work();
  EXPECT_EQ(answer, Hint::Answer::all_moves_lose);
  EXPECT_FALSE(hint.move() || hint.is_asked());
}

TEST(Coach, NamesEveryMoveOfALinkMatchApartFromTheBetterOneAndChargesAFanOnlyItsTime) {
  Review review(read_replay(contents(source_dir / "tests/data/replay-v1-link-versus.json"), catalogue()), catalogue(),
                {0, 1});
  while (!review.is_done()) review.work_in_parallel();
  ASSERT_GT(review.mistakes().size(), 3);
  const Coaching& coaching = *find_game(catalogue(), "link").coaching;
  for (const Mistake& mistake : review.mistakes()) {
    const std::string played = coaching.name_move(*mistake.seen, mistake.played, Language::english);
    EXPECT_NE(played, coaching.name_move(*mistake.seen, mistake.verdict.best, Language::english));
    EXPECT_TRUE(played != "Fan" ||
                mistake.verdict.loss < 0.8 * (mistake.verdict.loss + mistake.verdict.value.value_or(0)));
  }
}

TEST(TakeOver, SeatsOnlyThePersonAndTheGamesOwnBots) {
  Replay replay = bots_replay({"sevens", "deal", "cpu:1,bold,random,cpu:2,cpu:2", {}, ""}, 900);
  replay.setup.seats[3].player = "exec:touch ran";
  replay.setup.seats[4].player = "online:Someone";
  Playback playback(replay, catalogue());
  std::vector<std::string> players;
  for (const SeatSetup& seat : take_over(playback, catalogue(), 0, 800).past.setup.seats)
    players.push_back(seat.player);
  EXPECT_EQ(players, (std::vector<std::string>{"human", "bold", "random", "cpu:3", "cpu:3"}));
}

TEST(TakeOver, ATableThatPeopleSharedComesToTheSameCards) {
  LiveMatch live(setup_for({"sevens", "deal", "human,human,cpu:3", {}, ""}, catalogue()), catalogue());
  for (const int seat : {0, 1}) live.set_driver(seat, Driver(live.match().game(0).bots[2].make_brain(1, 0), {3, 3}));
  while (live.match().tick() < 1000) live.advance();
  Playback playback(live.replay(), catalogue());
  const Playback past(take_over(playback, catalogue(), 2, 1000).past, catalogue());
  EXPECT_GT(live.match().seen(0, 2)->describe()["history"].size(), 8);
  EXPECT_EQ(past.match().seen(0, 2)->describe(), live.match().seen(0, 2)->describe());
}

}  // namespace
}  // namespace ochi
