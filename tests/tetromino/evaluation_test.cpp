#include "games/tetromino/bot/evaluation.hpp"

#include "games/tetromino/bot/tuned.hpp"
#include "tetromino/support.hpp"

namespace ochi::tetromino {
namespace {

int worth_alone(const Field& field, const Weights& weights) {
  const Heap heap{&field, field.height()};
  return evaluate({&heap, 1}, weights)[0];
}

TEST(TetrominoEvaluation, CountsEachFeature) {
  // From the floor up, with column 0 as the lowest bit: two rows beside a well, a hole, a roof, and an overhang.
  const Field field{{0b0111111111, 0b0111111111, 0b0111111101, 0b0001111111, 0b0011000010}};
  EXPECT_EQ(worth_alone(field, {.overhung = 1}), 1);
  EXPECT_EQ(worth_alone(field, {.hole = 1}), 1);
  EXPECT_EQ(worth_alone(field, {.hole_row = 1}), 1);
  EXPECT_EQ(worth_alone(field, {.lid = 1}), 3);
  EXPECT_EQ(worth_alone(field, {.top_lid = 1}), 2);
  EXPECT_EQ(worth_alone(field, {.edge = 1}), 6);
  EXPECT_EQ(worth_alone(field, {.step = 1}), 5);
  EXPECT_EQ(worth_alone(field, {.step_squared = 1}), 7);
  EXPECT_EQ(worth_alone(field, {.well_row = 1}), 2);
  EXPECT_EQ(worth_alone(field, {.well_column = {1, 2, 3, 4, 5}}), 1);
}

TEST(TetrominoEvaluation, AFieldIsWorthTheSameBesideAnyOthers) {
  Random random(7);
  for (int trial = 0; trial < 200; ++trial) {
    std::array<Field, lane_count> fields;
    std::vector<Heap> heaps;
    for (Field& field : std::span(fields).first(1 + trial % lane_count)) {
      field = scattered_field(random, random.below(field_rows + 1));
      heaps.push_back({&field, field.height()});
    }
    const std::array worths = evaluate(heaps, tuned);
    for (std::size_t lane = 0; lane < heaps.size(); ++lane) ASSERT_EQ(worths[lane], worth_alone(fields[lane], tuned));
  }
}

}  // namespace
}  // namespace ochi::tetromino
