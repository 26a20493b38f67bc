#include <hwy/targets.h>

#include <cmath>
#include <set>

#include "games/tetromino/encoding.hpp"
#include "games/tetromino/play/tuning.hpp"
#include "games/tetromino/rules/finesse.hpp"
#include "games/tetromino/rules/perft.hpp"
#include "games/tetromino/rules/reach.hpp"
#include "games/tetromino/rules/routes.hpp"
#include "tetromino/support.hpp"

namespace ochi::tetromino {
namespace {

std::vector<Piece> queue_of(const std::string& letters) { return read_pieces(JsonReader::parse(to_line(letters)), 99); }

// SRS is also defined by a table of offsets for each orientation, about a true pivot. That shares no number with ours.
TEST(TetrominoKicks, AgreeWithTheOffsetFormOfSrs) {
  using Offsets = std::array<std::array<Cell, 5>, turn_count>;
  const Offsets usual{
      {{}, {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}, {}, {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
  const Offsets of_i{{{{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}}},
                      {{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}}},
                      {{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}}},
                      {{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}}}};
  for (const Piece piece : queue_of("ITLJSZ")) {
    for (int from = 0; from < turn_count; ++from) {
      for (const Turn by : {Turn::left, Turn::right}) {
        const int to = turned(from, by);
        const Offsets& offsets = piece == Piece::i ? of_i : usual;
        const Kicks kicks = kicks_of(piece, from, by, {});
        ASSERT_EQ(kicks.size(), 5);
        for (int i = 0; i < 5; ++i) {
          EXPECT_EQ(kicks[i] + shape_of(piece, to).pivot - shape_of(piece, from).pivot,
                    offsets[from][i] - offsets[to][i])
              << name_of(piece) << from << to << " kick " << i;
        }
      }
    }
  }
}

TEST(TetrominoKicks, OfTheIAreMirrorImagesOnlyInSrsPlus) {
  const auto mirrored = [](const Pose& pose) {
    return Pose{pose.piece, (turn_count - pose.turn) % turn_count, field_width - pose.shape().width - pose.x, pose.y};
  };
  Random random(1);
  std::array<int, 2> lopsided{};
  for (int round = 0; round < 20'000; ++round) {
    const Field field = scattered_field(random, 8);
    Field mirror;
    for (int cell = 0; cell < 80; ++cell)
      mirror.rows[cell / 10] |= (field.rows[cell / 10] >> cell % 10 & 1) << (9 - cell % 10);
    const Pose pose{Piece::i, random.below(turn_count), random.below(field_width), random.below(8)};
    if (!field.fits(pose)) continue;
    for (const bool is_plus : {false, true}) {
      const auto one = take_step(field, pose, Step::turn_right, {false, is_plus});
      const auto other = take_step(mirror, mirrored(pose), Step::turn_left, {false, is_plus});
      lopsided[is_plus ? 1 : 0] +=
          one.has_value() != other.has_value() || (one && other && mirrored(one->pose) != other->pose) ? 1 : 0;
    }
  }
  EXPECT_GT(lopsided[0], 20);
  EXPECT_EQ(lopsided[1], 0);
}

TEST(TetrominoKicks, AHalfTurnIsASwitchAndKicksOffTheFloor) {
  const Pose flat{Piece::t, 0, 3, 0};
  EXPECT_EQ(take_step({}, flat, Step::half_turn), std::nullopt);
  EXPECT_EQ(take_step({}, flat, Step::half_turn, {true}), (Placement{{Piece::t, 2, 3, 0}}));
}

TEST(TetrominoSpins, TheFifthKickMakesAMiniFull) {
  // One front corner is empty, so only the kick makes this one full.
  const Field field = stack_of({"##........", "#.........", "#.########", "#..#######", "#..#######"}).field();
  const Placement kicked{{Piece::t, 1, 1, 0}, Spin::full};
  EXPECT_EQ(take_step(field, {Piece::t, 0, 1, 3}, Step::turn_right), kicked);
  EXPECT_EQ(spin_of(field, kicked.pose, false), Spin::mini);
}

TEST(TetrominoSpins, NeedATurnLastAndThreeCorners) {
  const Field slot = stack_of({"####......", "###...####", "####.#####"}).field();
  EXPECT_EQ(take_step(slot, {Piece::t, 1, 4, 0}, Step::turn_right), (Placement{{Piece::t, 2, 3, 0}, Spin::full}));
  const Field wall = stack_of({".#########"}).field();
  EXPECT_EQ(take_step(wall, {Piece::t, 0, 0, 1}, Step::turn_right), (Placement{{Piece::t, 1, 0, 0}, Spin::mini}));
  EXPECT_EQ(dropped(wall, {{Piece::t, 1, 0, 1}, Spin::mini}).spin, Spin::none);
  EXPECT_EQ(spin_of(stack_of({"###...####", "####.#####"}).field(), {Piece::t, 2, 3, 0}, true), Spin::none);
}

TEST(TetrominoScore, FollowsTheTable) {
  const auto worth = [](const Clear& clear) { return std::pair(clear.points(), clear.attack()); };
  using Worth = std::pair<int, int>;
  const std::vector<std::pair<Clear, Worth>> table{{{1}, {100, 0}},
                                                   {{2}, {300, 1}},
                                                   {{3}, {500, 2}},
                                                   {{4}, {800, 4}},
                                                   {{0, Spin::mini}, {100, 0}},
                                                   {{1, Spin::mini}, {200, 0}},
                                                   {{2, Spin::mini}, {400, 1}},
                                                   {{0, Spin::full}, {400, 0}},
                                                   {{1, Spin::full}, {800, 2}},
                                                   {{2, Spin::full}, {1200, 4}},
                                                   {{3, Spin::full}, {1600, 6}},
                                                   {{1, Spin::none, true}, {900, 10}},
                                                   {{4, Spin::none, true, true, 2}, {3300, 10}},
                                                   {{2, Spin::full, false, true}, {1800, 5}}};
  for (const auto& [clear, expected] : table) EXPECT_EQ(worth(clear), expected);

  Streak streak;
  for (const int attack : {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5})
    EXPECT_EQ(streak.count(1, Spin::none, false).attack(), attack);
}

TEST(TetrominoScore, OnlyAnEasyClearBreaksBackToBack) {
  Streak streak;
  EXPECT_FALSE(streak.count(4, Spin::none, false).is_back_to_back);
  EXPECT_FALSE(streak.count(0, Spin::full, false).is_back_to_back);
  EXPECT_EQ(streak.count(0, Spin::none, false).points(), 0);
  EXPECT_EQ(streak.count(1, Spin::mini, false).points(), 300);
  streak.count(3, Spin::none, false);
  EXPECT_FALSE(streak.count(4, Spin::none, false).is_back_to_back);
}

TEST(TetrominoGravity, FollowsItsFormula) {
  for (int level = 1; level <= last_level; ++level) {
    const double rows = std::min(1 / (60 * std::pow(0.8 - 0.007 * (level - 1), level - 1)), 20.0);
    EXPECT_NEAR(fall_per_tick(level).to_float(), rows, 2e-5) << level;
  }
}

TEST(TetrominoFinesse, KnowsTheUsualCounts) {
  for (const auto& [pose, presses] : std::vector<std::pair<Pose, int>>{{{Piece::t, 0, 3}, 0},
                                                                       {{Piece::o, 0, 0}, 1},
                                                                       {{Piece::o, 0, 1}, 2},
                                                                       {{Piece::i, 1, 9}, 2},
                                                                       {{Piece::s, 1, 3}, 1},
                                                                       {{Piece::l, 2, 1}, 4}}) {
    EXPECT_EQ(fewest_presses(pose, {}), presses) << name_of(pose.piece);
  }
  EXPECT_EQ(fewest_presses({Piece::l, 2, 3}, {true}), 1);
}

TEST(TetrominoPerft, GivesThePublishedCounts) {
  for (const auto& [letters, leaves] : std::vector<std::pair<std::string, std::uint64_t>>{
           {"I", 17}, {"IO", 153}, {"IOL", 5266}, {"IOLJ", 188'374}, {"IOLJS", 3'497'187}}) {
    EXPECT_EQ(perft({}, queue_of(letters)), leaves);
  }
}

std::set<int> stepwise_landings(const Field& field, Piece piece) {
  std::set<int> landings;
  for (const Placement& each : open_placements(field, {spawn_pose(piece)}, {}, {}))
    landings.insert(packed(Placement{each.pose}));
  return landings;
}

TEST(TetrominoReach, IsWhatStepsReachWithEveryInstructionSet) {
  Random random(2);
  const auto rack = std::make_unique<Rack>();
  const std::int64_t supported = hwy::SupportedTargets();
  for (const int height : {0, 3, 6, 9, 12, 15, 16, 17, 17, 18, 18, 19, 20, 21, 25, 40, 48}) {
    std::vector<Field> fields(37);
    rack->reset(height);
    for (Field& field : fields) rack->add(field = scattered_field(random, random.percent(80) ? height : height / 2));
    for (const Piece piece : all_pieces) {
      std::vector<std::set<int>> expected;
      std::uint64_t total = 0;
      for (const Field& field : fields) total += expected.emplace_back(stepwise_landings(field, piece)).size();
      for (std::int64_t targets = supported; targets != 0; targets &= targets - 1) {
        hwy::SetSupportedTargetsForTest(targets);
        EXPECT_EQ(count_landings(*rack, piece), total);
        for_each_reach(*rack, piece, [&](int index, const Reach& reach) {
          std::set<int> found;
          for (const Landing landing : reach.landings) found.insert(packed(Placement{landing.pose(piece)}));
          EXPECT_EQ(found, expected[index]) << hwy::TargetName(targets & -targets) << ", height " << height;
        });
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(TetrominoReach, GivesTheSpinsThatStepsGive) {
  Random random(4);
  std::array<int, 3> spins{};
  for (int round = 0; round < 3000; ++round) {
    const Field field = scattered_field(random, random.between(0, 26));
    const auto list = [&, other = random.pick(all_pieces)](Order order) {
      std::multiset<int> moves;
      for (const Placement& each : open_placements(field, {spawn_pose(Piece::t)}, other, {}, order)) {
        moves.insert(packed(each));
        ++spins[static_cast<int>(each.spin)];
      }
      return moves;
    };
    ASSERT_EQ(list(Order::any), list(Order::by_steps)) << round;
  }
  EXPECT_GT(std::ranges::min(spins), 1000);
}

TEST(TetrominoObservation, IsTheFieldAndThePieceWithEveryInstructionSet) {
  Random random(3);
  const std::int64_t supported = hwy::SupportedTargets();
  for (const int y : {0, 7, spawn_row}) {
    Scene scene;
    scene.hold = Piece::z;
    const Field field = scattered_field(random, 30);
    for (int cell = 0; cell < field_width * field_rows; ++cell) {
      const Cell place{cell % field_width, cell / field_width};
      if (field.is_solid(place)) scene.stack.set(place, Block::garbage);
    }
    scene.piece = {Piece::t, true};
    while (scene.piece.pose().y > y) scene.piece.sink({}, 1);
    std::vector<float> expected(observed["piece"]());
    for (int cell = 0; cell < std::ssize(expected); ++cell) {
      const Cell place{cell % field_width, cell / field_width};
      expected[cell] = std::ranges::contains(scene.piece.pose().cells(), place) ? 0.5F : flag(field.is_solid(place));
    }
    std::vector<float> first;
    for (std::int64_t targets = supported; targets != 0; targets &= targets - 1) {
      hwy::SetSupportedTargetsForTest(targets);
      std::vector<float> numbers(size_of(observed.parts), -1);
      encode(scene, numbers);
      EXPECT_TRUE(std::ranges::equal(std::span(numbers).first(expected.size()), expected));
      EXPECT_EQ(numbers[observed["hold"](static_cast<int>(Piece::z))], 1);
      if (first.empty()) first = numbers;
      EXPECT_EQ(numbers, first) << hwy::TargetName(targets & -targets);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

std::uint64_t slow_perft(const Field& field, std::span<const Piece> queue) {
  if (queue.empty()) return 1;
  std::uint64_t leaves = 0;
  for (const int landing : stepwise_landings(field, queue[0])) {
    Field child = field;
    child.place(unpack_placement(landing).pose);
    leaves += slow_perft(child, queue.subspan(1));
  }
  return leaves;
}

TEST(TetrominoPerft, ClearsRowsAndEndsAtTheTop) {
  for (const int height : {4, 18}) {
    Rows rows(height, "######..##");
    rows[1] = "#####...##";
    const Field field = stack_of(rows).field();
    for (const char* letters : {"OIS", "ISO"})
      EXPECT_EQ(perft(field, queue_of(letters)), slow_perft(field, queue_of(letters)));
  }
}

TEST(TetrominoRoutes, LeadToEveryPlacement) {
  Random random(3);
  int spins = 0;
  for (int round = 0; round < 80; ++round) {
    const Field field = scattered_field(random, 8);
    const Placement start{spawn_pose(round % 2 == 0 ? Piece::t : random.pick(all_pieces))};
    const Rotation rotation{random.percent(50), random.percent(50)};
    for (const Placement& goal : placements_from(field, start, rotation)) {
      const auto route = route_to(field, start, goal, rotation).value_or(std::vector<Step>());
      ASSERT_EQ(dropped(field, after_steps(field, start, route, rotation)).canonical(), goal);
      spins += goal.spin != Spin::none ? 1 : 0;
    }
  }
  EXPECT_GT(spins, 20);
}

}  // namespace
}  // namespace ochi::tetromino
