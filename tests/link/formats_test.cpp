#include <nlohmann/json.hpp>

#include "games/link/workbench.hpp"
#include "link/support.hpp"

namespace ochi::link {
namespace {

Json answer_to(std::string_view line) { return simulate(JsonReader::parse(line)); }

TEST(LinkSim, ItFindsTheLongestChainAndPlaysOneOut) {
  const Json answer = answer_to(R"({"rows": ["BBBBBBB", "rrrg..", "YP"], "chain": [0, 1, 2, 3, 4, 5, 6]})");
  EXPECT_EQ(answer["longest"].size(), 7);
  EXPECT_EQ(answer["score"], 1750);
  EXPECT_EQ(answer["bomb"], "bomb");
  ASSERT_EQ(answer["toys"].size(), 7);
  for (const Json& toy : answer["toys"]) EXPECT_GT(toy["y"], 200);
}

TEST(LinkSim, BadInputIsNamed) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({})", "toys"},
           {R"({"rows": ["RQ"]})", "letters must be"},
           {R"({"rows": ["RRRRRRRRR"]})", "outside the bowl"},
           {R"({"rows": ["OOO", "OOOOOO", "."]})", "more than 8 bombs"},
           {R"({"rows": ["R"], "toys": []})", "cannot be combined"},
           {R"({"rows": ["RRG"], "chain": [0, 1, 2]})", "cannot follow 1"},
           {R"({"rows": ["RRR"], "chain": [0, 1, 0]})", "cannot follow 1"},
           {R"({"rows": ["RRR"], "chain": [0, 1]})", "at least 3"},
           {R"({"rows": ["RRR"], "chain": [7]})", "no toy"},
           {R"({"toys": [{"kind": "cat", "x": 0, "y": 0}]})", "must be one of"},
           {R"({"toys": [{"kind": "bomb", "x": 0, "y": 0, "big": true}]})", "cannot be big"},
           {R"({"toys": [{"kind": "fox", "x": 0, "y": 0}, {"kind": "fox", "x": 9, "y": 0}]})", "halfway into another"},
           {R"({"seed": 1, "player": "human"})", "must be one of: cpu:1"},
           {R"({"seed": 1, "player": "cpu:1", "character": "bomb"})", "must be one of: fox"}}) {
    EXPECT_TRUE(refuses([&] { answer_to(line); }, cause)) << line;
  }
  EXPECT_TRUE(refuses([] { Bowl{R"({"earned": {"scor": 1}})"}; }, "starting position"));
  EXPECT_TRUE(refuses([] { Bowl{R"({"earned": {"heat": 30}})"}; }, "heat"));
}

TEST(LinkPosition, ABookmarkTakenWhileToysPopHasTheirScoreAndTheirBomb) {
  Bowl bowl(set_bowl(), "untimed");
  bowl.clear(penguins);
  const Position position = read_position(bowl.live.match().bookmark());
  EXPECT_EQ(position.earned.score, 1750);
  EXPECT_EQ(count_bits(free_slots(position.heap)), slot_count - 6);
  EXPECT_EQ(bomb_count(position.heap), 1);
}

TEST(LinkSeen, AProgramIsToldTheLinksAndEachChainClearsWhatItLists) {
  Bowl bowl("");
  const auto seen = bowl.live.match().seen(0, 0);
  const Json toys = seen->describe()["toys"];
  ASSERT_EQ(toys.size(), slot_count);
  int chains = 0;
  for (const Move move : seen->legal_moves()) {
    const Json words = seen->describe(move);
    if (words["act"] != "chain" || ++chains > 5) continue;
    const std::vector<int> links = toys[words["toy"].get<int>()]["links"];
    EXPECT_EQ(std::ranges::count(links, words["clears"][1].get<int>()), 1);
    Bowl played("");
    const std::string line = to_line(words);
    played.live.set_driver(0, make_scripted_driver({line}, {0, 2}));
    played.run(ticks_per_second);
    EXPECT_EQ(played.scene().earned.score, words["points"]) << line;
  }
  EXPECT_GT(chains, 0);
}

}  // namespace
}  // namespace ochi::link
