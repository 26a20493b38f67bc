#include <atomic>

#include "games/sixball/notation.hpp"
#include "games/sixball/rules/quiet_well.hpp"
#include "support/helpers.hpp"

namespace {
std::atomic<long> allocations = 0;
}  // namespace

// Counted for the whole test program. The sanitizers keep their own.
#if !defined(__clang__)
void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
#endif

namespace ochi::sixball {
namespace {

Well well_of(const std::string& rows) { return read_well(JsonReader::parse(rows)); }

Well scattered(Random& random) {
  const int rows = random.between(1, well_rows);
  const int density = random.between(10, 100);
  const int colours = random.between(2, colour_count);
  Well well;
  for_each_cell(all_cells, [&](Cell cell) {
    if (cell.y < rows && random.percent(density)) put(well, cell, all_colours[random.below(colours)]);
  });
  return well;
}

Well mirrored(const Well& well) {
  Well image;
  for_each_ball(well, [&](Cell cell, Colour colour) { put(image, Cell{right_wall - cell.x, cell.y}, colour); });
  return image;
}

int sum_of_heights(const Well& well) {
  int sum = 0;
  for_each_cell(well.balls, [&](Cell cell) { sum += cell.y; });
  return sum;
}

Placement random_placement(Random& random) {
  return {random.between(first_column, last_column), random.below(turn_count), random_side(random)};
}

Outcome resolve_all(Well& well, Side lean) { return resolve(well, lean, Cells(well.balls)); }

TEST(SixballRules, SettlingEndsWithEveryBallRestingAndNoneLost) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Well well = scattered(random);
    const Side lean = random_side(random);
    while (true) {
      const Well before = well;
      Cells loose = well.balls;
      if (!step(well, loose, lean).all()) break;
      // Heights are whole numbers and never negative, so this is also why it must end.
      ASSERT_LT(sum_of_heights(well), sum_of_heights(before));
      ASSERT_EQ(count_bits(well.balls & all_cells), count_bits(before.balls));
      for (const Colour colour : all_colours) ASSERT_EQ(count_bits(well.of(colour)), count_bits(before.of(colour)));
    }
    ASSERT_FALSE(still_loose(well.balls, well.balls));
  }
}

TEST(SixballRules, AMirroredWellResolvesMirrored) {
  Random random(2);
  for (int trial = 0; trial < 1500; ++trial) {
    Well well = scattered(random);
    Well image = mirrored(well);
    const Side lean = random_side(random);
    ASSERT_EQ(resolve_all(well, lean), resolve_all(image, opposite(lean)));
    ASSERT_EQ(mirrored(well), image);
    ASSERT_TRUE(is_quiet(well));
  }
}

TEST(SixballRules, AMirroredPieceLandsMirrored) {
  Random random(3);
  QuietWell well;
  for (int trial = 0; trial < 5000; ++trial) {
    const Piece piece = random_piece(random);
    const Placement at = random_placement(random);
    QuietWell image(mirrored(resized<Cells>(well.pile())));
    well.place(piece, at);
    image.place({piece[0], piece[2], piece[1]},
                {right_wall - at.x, (turn_count - at.turn) % turn_count, opposite(at.lean)});
    ASSERT_EQ(mirrored(resized<Cells>(well.pile())), resized<Cells>(image.pile()));
    if (is_over_the_line(well.pile())) well = {};
  }
}

TEST(SixballRules, TheFastPathAndTheGuideEqualTheStepwiseRule) {
  Random random(4);
  QuietWell fast;
  int shapes = 0;
  for (int trial = 0; trial < 60'000; ++trial) {
    const int colours = 3 + trial / 20'000;
    const Piece piece{all_colours[random.below(colours)], all_colours[random.below(colours)],
                      all_colours[random.below(colours)]};
    const Placement at = random_placement(random);
    Well slow = resized<Cells>(fast.pile());
    Well guided = slow;
    put(guided, resting_places(slow.balls, piece, at));
    put(slow, landed(slow.balls, cluster_of(piece, at.x, at.turn), at.lean));

    const Outcome outcome = resolve_all(slow, at.lean);
    ASSERT_EQ(fast.place(piece, at), outcome);
    ASSERT_EQ(resized<Cells>(fast.pile()), slow);
    ASSERT_EQ(fast.surface(), surface_of(fast.pile().balls));
    ASSERT_TRUE(outcome.chain > 0 || guided == slow);
    shapes += outcome.shapes.size();
    if (is_over_the_line(slow)) fast = {};
  }
  EXPECT_GT(shapes, 100);
}

TEST(SixballRules, AllocateNothing) {
  const long at_start = allocations;
  const auto probe = std::make_unique<int>();
  if (allocations == at_start) GTEST_SKIP() << "this build does not count allocations";
  Random random(5);
  for (int trial = 0; trial < 300; ++trial) {
    Well well = scattered(random);
    resolve_all(well, Side::left);
    if (!is_over_the_line(well)) QuietWell(well).place(random_piece(random), random_placement(random));
  }
  EXPECT_EQ(allocations, at_start + 1);
}

TEST(SixballRules, AHollowRingIsAHexagonAndTakesItsWholeColour) {
  Well well = well_of(R"([". . . B B . . . . .", " . Y B . B G . . .", "B P G B B Y P . . B"])");
  const Outcome outcome = resolve_all(well, Side::left);
  EXPECT_EQ(outcome, (Outcome{1, 36, {Shape::hexagon}}));
  EXPECT_FALSE(well.of(Colour::blue));
}

TEST(SixballRules, AColourCountsOnceWithItsStrongestShape) {
  Well well = well_of(R"([". G . . . . . . . .", " G G . . . . . . .", "G G G G G G . . . ."])");
  EXPECT_EQ(resolve_all(well, Side::left), (Outcome{1, 24, {Shape::pyramid}}));
}

TEST(SixballRules, NothingTouchesAcrossAWall) {
  Well well = well_of(R"([" Y Y . . . . . P P", "P P P B G R B Y Y Y"])");
  put(well, Cell{2, 2}, Colour::yellow);
  EXPECT_TRUE(is_quiet(well));
}

TEST(SixballRules, AWallIsNoSideOfAnArch) {
  Well well = well_of(R"(["B Y . . . . . . . .", " . R . . . . . . .", "G P G . . . . . . ."])");
  resolve_all(well, Side::left);
  EXPECT_TRUE(contains(well.of(Colour::blue), {1, 1}));
}

}  // namespace
}  // namespace ochi::sixball
