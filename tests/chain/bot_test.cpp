#include <hwy/targets.h>

#include <bit>

#include "chain/support.hpp"
#include "games/chain/bot/levels.hpp"
#include "games/chain/bot/rival.hpp"
#include "games/chain/bot/tuned.hpp"

namespace ochi::chain {
namespace {

std::vector<Field> quiet_fields() {
  Random random(5);
  std::vector<Field> fields(700);
  for (Field& field : fields) {
    for (int blob = random.below(130); blob > 0; --blob) {
      Field more = field;
      const int x = random.below(field_width);
      more.stack(x, random.percent(4) ? Blob::nuisance : colour_at(random.below(blob % 7 == 0 ? colour_count : 3)));
      if (find_pop(more).blobs == 0) field = more;
    }
  }
  return fields;
}

/// By trying up to three blobs of each colour in each column that a pair can get to.
int longest_probe(const Field& field) {
  int longest = 0;
  for (const int way : {-1, 1}) {
    for (int x = spawn_cell.x; x >= 0 && x < field_width && field.height(x) < shown_rows; x += way) {
      for (int colour = 0; colour < colour_count; ++colour) {
        Field trial = field;
        for (int keys = 0; keys < 3 && find_pop(trial).blobs == 0; ++keys) trial.stack(x, colour_at(colour));
        longest = std::max(longest, play_out(trial).chain);
      }
    }
  }
  return longest > 1 ? longest : 0;
}

TEST(ChainJudge, FindsTheLongestChainAndOneWorthWithEveryInstructionSet) {
  const std::vector<Field> fields = quiet_fields();
  std::vector<int> longest(fields.size());
  std::ranges::transform(fields, longest.begin(), longest_probe);
  EXPECT_GT(std::ranges::max(longest), 4);
  const auto judged = [&](const Weights& weights, int Prospect::* part) {
    std::vector<Prospect> prospects(fields.size());
    judge(fields, weights, prospects);
    std::vector<int> parts(fields.size());
    std::ranges::transform(prospects, parts.begin(), part);
    return parts;
  };
  const std::vector<int> worths = judged(tuned, &Prospect::worth);
  for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
    hwy::SetSupportedTargetsForTest(targets);
    EXPECT_EQ(judged({.link = 1}, &Prospect::links), longest) << hwy::TargetName(targets & -targets);
    EXPECT_EQ(judged(tuned, &Prospect::worth), worths) << hwy::TargetName(targets & -targets);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(ChainCpu, MayTakeAllLowColumnsAsAlike) {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    Heights heights{};
    for (int& height : heights) height = random.percent(60) ? random.between(11, 13) : random.below(11);
    heights[spawn_cell.x] = std::min(heights[spawn_cell.x], spawn_cell.y);
    Heights levelled = heights;
    for (int& height : levelled) height = std::max(height, spawn_cell.y - 1);
    ASSERT_EQ(reachable(heights), reachable(levelled));
  }
}

TEST(ChainCpu, AimsLowerAtABuriedRivalAndAnswersAChainUnderWay) {
  const auto aim_at = [](const Rows& rival, int drops) {
    MatchSetup setup = setup_for({"chain", "duel", "", {}, ""}, catalogue());
    setup.seats[1].position = position(rival, {"RR"});
    LiveMatch live(setup, catalogue());
    if (drops > 0) live.set_driver(1, make_scripted_driver({R"({"x": 0, "turn": 0})"}, {}));
    while (live.match().phase() == Match::Phase::countdown) live.advance();
    while (drops > 0 && !scene_of(*live.match().seen(1, 1)).is_chaining) live.advance();
    return aim_against(live.match().sight(0), {1, 100'000}, tuned);
  };
  const Rows ready{".GBYG.", "RRGBYG", "RGBYG#", "#GBYG#"};
  Rows buried = ready;
  buried[0] = "#GBYG#";
  buried.insert(buried.begin(), 2, "######");
  EXPECT_LT(aim_at(buried, 0).wanted.score, aim_at(ready, 0).wanted.score / 2);
  EXPECT_EQ(aim_at(buried, 0).points_per_link, tuned.jab);
  EXPECT_EQ(aim_at(ready, 0).points_per_link, 0);
  EXPECT_GT(aim_at(ready, 0).deadline, 100);
  EXPECT_LT(aim_at(ready, 1).deadline, 10);
}

TEST(ChainCpu, ParriesASmallAttackAndKeepsItsChainUnlessThatWouldWin) {
  const Rows ready{".....R", ".....R", ".GBYGR", "RRGBYG", "RGBYG#", "#GBYG#"};
  // It expects no growth of the rival's chain, so that five links can be enough to win.
  Weights weights = tuned;
  weights.growth = 0;
  const auto numbers = std::bit_cast<std::array<int, sizeof(Weights) / sizeof(int)>>(weights);
  const auto links_fired = [&](const Rows& rival) {
    MatchSetup setup = setup_for({"chain", "duel", "", {}, ""}, catalogue());
    setup.seats[0].position = position(ready, {"RR"}, 7);
    setup.seats[1].position = position(rival, {"RR"});
    LiveMatch live(setup, catalogue());
    live.set_driver(0, Driver(make_tuned(numbers, 1, 1), {0, 2}));
    const auto own = [&] { return scene_of(*live.match().seen(0, 0)); };
    while (!own().is_chaining && !live.match().finished()) live.advance();
    Field field = own().field;
    return play_out(field).chain;
  };
  EXPECT_EQ(links_fired(ready), 1);
  EXPECT_EQ(links_fired(on_towers({}, "######", 8)), 5);
}

}  // namespace
}  // namespace ochi::chain
