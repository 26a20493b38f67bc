#include <hwy/targets.h>

#include <set>

#include "chain/support.hpp"
#include "games/chain/content/puzzles.hpp"
#include "games/chain/formats/position.hpp"
#include "games/chain/rules/scoring.hpp"
#include "games/chain/rules/solver.hpp"

namespace ochi::chain {
namespace {

std::pair<Outcome, Rows> resolved(const Rows& rows) {
  Field field = field_of(rows);
  const Outcome outcome = resolve(field);
  return {outcome, rows_of(field)};
}

TEST(ChainScore, FollowsTheTables) {
  std::vector<int> powers;
  std::vector<int> groups;
  std::vector<int> colours;
  for (int link = 1; link <= 8; ++link) powers.push_back(chain_power(link));
  for (int size = 4; size <= 12; ++size) groups.push_back(group_bonus(size));
  for (int count = 1; count <= 5; ++count) colours.push_back(colour_bonus(count));
  EXPECT_EQ(powers, (std::vector{0, 8, 16, 32, 64, 96, 128, 160}));
  EXPECT_EQ(groups, (std::vector{0, 2, 3, 4, 5, 6, 7, 10, 10}));
  EXPECT_EQ(colours, (std::vector{0, 3, 6, 12, 24}));
  EXPECT_EQ(resolved({"G.....", "RGB...", "RRRG.."}).first, (Outcome{1, 40}));
  EXPECT_EQ(resolved({"G.....", "RG....", "RG....", "RRG..."}).first, (Outcome{2, 40 + 320}));
  EXPECT_EQ(resolved({"RR.RRB", "RR.RRB", "GGGGGB"}).first, (Outcome{1, 130 * (3 + 2)}));
}

TEST(ChainPops, LeaveTheHiddenRowAlone) {
  const Rows tower = on_towers({"R.....", "R.....", "R.....", "R....."}, "#.....", 9);
  EXPECT_EQ(resolved(tower).first.chain, 0);
  // The nuisance beside the pop stays, because it is hidden. It then falls into sight.
  EXPECT_EQ(resolved(on_towers({"#.....", "R.....", "R.....", "R.....", "R....."}, "#.....", 8)).second,
            Rows(8, "#....."));
}

TEST(ChainPops, TakeAllNuisanceBesideAVeryLargeGroup) {
  EXPECT_EQ(resolved(Rows(12, "#RRRR#")), std::pair(Outcome{1, 480 * 10}, Rows()));
}

/// The rule, cell by cell.
Outcome slow_resolve(Field& field) {
  for (Outcome outcome;; field = settled(field)) {
    Cells gone;
    Cells visited;
    std::set<Blob> colours;
    int bonus = 0;
    int blobs = 0;
    for_each_blob(field, [&](Cell start, Blob blob) {
      if (!is_colour(blob) || start.y >= shown_rows || visited.contains(start)) return;
      std::vector<Cell> group{start};
      std::vector<Cell> nuisance;
      for (std::size_t i = 0; i < group.size(); ++i) {
        visited.columns[group[i].x] |= row_bit(group[i].y);
        for (int turn = 0; turn < turn_count; ++turn) {
          const Cell next = group[i] + child_offset(turn);
          if (next.x < 0 || next.y < 0 || next.y >= shown_rows) continue;
          if (field.at(next) == blob && !std::ranges::contains(group, next)) group.push_back(next);
          if (field.at(next) == Blob::nuisance) nuisance.push_back(next);
        }
      }
      if (group.size() < smallest_group) return;
      colours.insert(blob);
      blobs += static_cast<int>(group.size());
      bonus += group_bonus(static_cast<int>(group.size()));
      group.insert(group.end(), nuisance.begin(), nuisance.end());
      for (const Cell cell : group) gone.columns[cell.x] |= row_bit(cell.y);
    });
    if (blobs == 0) return outcome;
    outcome.score += link_points(++outcome.chain, blobs, bonus + colour_bonus(static_cast<int>(colours.size())));
    field.remove(gone);
  }
}

TEST(ChainPops, InABatchAreTheRuleWithEveryInstructionSet) {
  Random random(1);
  std::vector<Field> starts(2 * largest_batch + 45);
  for (Field& field : starts) field = random_field(random);
  std::vector<Field> ends = starts;
  std::vector<Outcome> expected(starts.size());
  std::ranges::transform(ends, expected.begin(), slow_resolve);
  EXPECT_GT(std::ranges::max(expected, {}, &Outcome::chain).chain, 4);
  for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
    hwy::SetSupportedTargetsForTest(targets);
    std::vector<Field> fields = starts;
    std::vector<Outcome> outcomes(fields.size());
    resolve_all(fields, outcomes);
    EXPECT_EQ(outcomes, expected) << hwy::TargetName(targets & -targets);
    EXPECT_TRUE(fields == ends);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(ChainPair, KicksOffWallsAndTheFloorButNotAboveTheHiddenRow) {
  const Heights flat{};
  EXPECT_EQ(take_step(flat, {{0, 5}, 0}, Step::turn_left), (Pose{{1, 5}, 3}));
  EXPECT_EQ(take_step(flat, {{2, 0}, 1}, Step::turn_right), (Pose{{2, 1}, 2}));
  const Heights high{0, 12, 11, 0, 0, 0};
  EXPECT_EQ(take_step(high, {{2, 11}, 1}, Step::turn_right), (Pose{{2, 12}, 2}));
  EXPECT_EQ(take_step(high, {{1, 12}, 1}, Step::turn_right), std::nullopt);
}

TEST(ChainPair, GetsOverAFullColumnOnlyByClimbing) {
  const auto reaches_left_wall = [](const Heights& heights) {
    return (reachable(heights) >> Placement{0, 0}.number() & 1) != 0;
  };
  EXPECT_EQ(count_bits(reachable({})), 22);
  EXPECT_TRUE(reaches_left_wall({0, 11, 0, 0, 0, 0}));
  EXPECT_FALSE(reaches_left_wall({0, 12, 0, 0, 0, 0}));
  EXPECT_TRUE(reaches_left_wall({0, 12, 0, 11, 0, 0}));
  EXPECT_TRUE(reaches_left_wall({0, 12, 0, 12, 0, 0}));
  EXPECT_FALSE(reaches_left_wall({0, 13, 11, 12, 0, 0}));
  EXPECT_EQ(count_bits(distinct(reachable({}), {Blob::red, Blob::red})), 11);
}

TEST(ChainPair, LosesAHalfThatWouldLieAboveTheHiddenRow) {
  Field field = field_of(Rows(12, "#....."));
  place(field, {Blob::red, Blob::blue}, {0, 2});
  EXPECT_EQ(rows_of(field), on_towers({"B....."}, "#.....", 12));
}

TEST(ChainPuzzles, AreSolvedByTheirMovesAndByNoFewer) {
  ASSERT_GE(puzzles().size(), 60);
  std::set<std::string_view> links;
  for (const auto& [goal, text] : puzzles()) {
    links.insert(text);
    const Link link = read_link(text);
    Field field = link.field;
    ASSERT_EQ(resolve(field).chain, 0);
    std::vector<Pair> pairs;
    Outcome last;
    for (const auto& [pair, placement] : link.turns) {
      const Placement move = placement.value_or(Placement{-1, 0});
      ASSERT_TRUE(move.is_inside() && (reachable(field.heights()) >> move.number() & 1) != 0) << text;
      place(field, pair, move);
      last = resolve(field);
      pairs.push_back(pair);
    }
    EXPECT_GE(last.chain, goal) << text;
    pairs.pop_back();
    EXPECT_EQ(solve(link.field, pairs, goal).count, 0) << text;
  }
  EXPECT_EQ(links.size(), puzzles().size());
}

TEST(ChainPuzzles, AreTheMakersAndKeepTheirPlaces) {
  EXPECT_EQ(write_link(make_puzzle(3, 2, 20)), puzzles()[20].link);
  Hasher hasher;
  for (const Puzzle& puzzle : puzzles().first(72)) hasher.add(puzzle.goal, puzzle.link);
  EXPECT_EQ(hasher.value(), 8664607498593557788U);
}

TEST(ChainLinks, OfAllThreeSitesMeanTheSame) {
  const Field field = field_of({".....P", "RG#.BY"});
  const Link::Turn placed{{Blob::green, Blob::blue}, Placement{3, 1}};
  const Link::Turn open{{Blob::purple, Blob::red}};
  EXPECT_EQ(read_link("https://www.puyop.com/s/5aMs_7yk0"), (Link{field, {placed, open}}));
  EXPECT_EQ(read_link("https://ishikawapuyo.net/simu/ps.html?5aMs_qi81"), (Link{field, {placed, open}}));
  EXPECT_EQ(read_link("http://ips.karou.jp/simu/pn.html?5aMs_qi81__u03"), (Link{field, {placed, open}}));
  EXPECT_EQ(read_link("https://puyonexus.com/chainsim/?w=6&h=12&chain=8471056"), Link{field});
  EXPECT_EQ(write_link({field, {placed, open}}), "https://www.puyop.com/s/5aMs_7yk0");
  for (const char* pasted : {"\xEF\xBB\xBF puyop.com/s/5aMs\r\n", "see <HTTP://WWW.PUYOP.COM/s/005aMs>",
                             "[it](https://puyop.com/s/5aMs?lang=ja)", "「puyop.com/s/5aMs」",
                             "puyonexus.com/chainsim/?w=6&amp;h=12&amp;chain=8471056.",
                             "ips.karou.jp/simu/pe.html?5aMs, or", "puyop.com/s/5aMs_."}) {
    EXPECT_EQ(read_link(pasted), Link{field}) << pasted;
  }
  const std::vector<Position> pages = read_positions("puyop.com/s/5aMs_7yk0");
  ASSERT_EQ(pages.size(), 2);
  EXPECT_EQ(rows_of(pages[1].field), (Rows{"....BP", "RG#GBY"}));
  EXPECT_EQ(pages[1].pairs, std::vector{open.pair});
}

TEST(ChainLinks, ThatCannotBeReadNameTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"hello", "is no link to a board"},
      {"puyop.com/s/7", "special pieces"},
      {"ishikawapuyo.net/simu/pe.html?~7.8", "special pieces"},
      {"puyonexus.com/chainsim/?chain=42", "special pieces"},
      {"puyonexus.com/chainsim/?w=8&h=12&chain=4", "another size"},
      {"https://puyonexus.com/chainsim/chain/AbCd1", "only the id"},
      {"puyonexus.com/chainsim/?id=1234", "only the id"},
      {"puyop.com/s/a!b", "cannot have: \"!\""},
      {"puyop.com/s/_0", "cut short"},
      {"puyop.com/s/_083U", "move 2 of the link is no pair"},
      {"puyop.com/s/_0e", "move 1 of the link is outside"},
      {"puyop.com/s/1" + std::string(39, '0'), "more than 13 rows"},
      {"puyop.com/s/_" + std::string(4002, '0'), "more than 2000 moves"}};
  for (const auto& [text, cause] : cases) EXPECT_TRUE(refuses([&each = text] { read_link(each); }, cause));
  EXPECT_TRUE(refuses([] { field_of({"RRX..."}); }, "in column 2"));
  EXPECT_TRUE(refuses([] { Table("practice", position(Rows(12, "..#..."), {})); }, "where pairs appear is filled"));
}

TEST(ChainLinks, ReadBackAsTheyAreWritten) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    Link link{random_field(random)};
    for (int turn = random.below(6); turn > 0; --turn) {
      const Placement placement = placement_numbered(random.below(24));
      link.turns.push_back({{colour_at(random.below(5)), colour_at(random.below(5))},
                            placement.is_inside() ? std::optional(placement) : std::nullopt});
    }
    ASSERT_EQ(read_link(write_link(link)), link);
  }
}

}  // namespace
}  // namespace ochi::chain
