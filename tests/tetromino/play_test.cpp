#include <set>

#include "games/tetromino/bot/levels.hpp"
#include "games/tetromino/play/supply.hpp"
#include "games/tetromino/view/motion.hpp"
#include "match/playback.hpp"
#include "store/records.hpp"
#include "tetromino/support.hpp"

namespace ochi::tetromino {
namespace {

using enum Button;

const Rows well_of_four{"#.........", "#########.", "#########.", "#########.", "#########."};
const std::initializer_list<Button> i_into_the_well{turn_right, right, right, right, right, hard_drop};

TEST(TetrominoSupply, DealsBagsOfSevenWithFivePreviews) {
  Table table("practice");
  std::vector<Piece> dealt;
  for (int i = 0; i < 8; ++i) {
    dealt.push_back(table.pose().piece);
    const Piece next = table.scene().next[0];
    table.tap({hard_drop});
    ASSERT_EQ(table.pose().piece, next);
  }
  const Scene scene = table.scene();
  dealt.push_back(scene.piece.pose().piece);
  dealt.insert(dealt.end(), scene.next.begin(), scene.next.end());
  EXPECT_EQ(std::set(dealt.begin(), dealt.begin() + 7).size(), 7);
  EXPECT_EQ(std::set(dealt.begin() + 7, dealt.end()).size(), 7);
}

TEST(TetrominoHold, WorksOnceAPiece) {
  Table table("practice", position({}, "TIO"));
  table.tap({left, hold});
  EXPECT_EQ(table.pose(), spawn_pose(Piece::i));
  table.tap({hold});
  EXPECT_EQ(table.pose().piece, Piece::i);
  table.tap({hard_drop, hold});
  EXPECT_EQ(table.pose(), spawn_pose(Piece::t));
  EXPECT_EQ(table.scene().hold, Piece::o);
}

TEST(TetrominoFall, GlidesARowASecondAndOnlyThenStartsTheLockDelay) {
  Table table("sprint", position({}, "O"));
  table.run(30);
  EXPECT_EQ(table.pose().y, spawn_row - 1);
  EXPECT_NEAR(table.scene().piece.lift().to_float(), 0.5, 0.001);
  table.run(spawn_row * 60 - 30 - 2);
  EXPECT_EQ(table.pose().y, 0);
  EXPECT_FALSE(table.scene().piece.is_grounded({}));
  table.run(2);
  ASSERT_TRUE(table.scene().piece.is_grounded({}));
  table.run(lock_delay_ticks - 1);
  EXPECT_EQ(table.scene().tally.pieces, 0);
  table.run(1);
  EXPECT_EQ(table.scene().tally.pieces, 1);
}

TEST(TetrominoFall, SteppedKeepsToWholeRows) {
  Table table("sprint", "", {"smooth=0"});
  table.run(59);
  EXPECT_EQ(table.pose().y, spawn_row);
  EXPECT_EQ(table.scene().piece.lift(), 0);
  table.run(1);
  EXPECT_EQ(table.pose().y, spawn_row - 1);
}

TEST(TetrominoFall, SlidesIntoAGapOfOneCell) {
  for (const char* level : {"skip=0", "skip=11"}) {
    Table table("marathon", position({"###.......", "..........", "###.......", "###.......", "###......."}, "I"),
                {level, "das=0"});
    while (table.pose().y > 4) table.run(1);
    table.press(left);
    while (table.pose().x == 3 && table.scene().tally.pieces == 0) table.run(1);
    EXPECT_EQ(table.pose().y, 3) << level;
    EXPECT_EQ(table.scene().piece.lift(), 0);
  }
}

TEST(TetrominoFall, StopsOnAThinShelfAtFullSpeed) {
  Table table("marathon", position({"...####...", "..........", "..........", ".........."}, "I"), {"skip=19"});
  table.run(1);
  EXPECT_EQ(table.pose().y, 4);
}

TEST(TetrominoLock, IsPutOffFifteenTimesAndAgainOnALowerRow) {
  Table table("sprint", position({"...#######"}, "O"));
  table.land();
  const auto wiggle = [&](int times) {
    for (int i = 0; i < times; ++i) {
      table.run(20);
      table.tap({i % 2 == 0 ? right : left});
    }
  };
  wiggle(12);
  table.tap({left, left, left, left});
  table.land();
  ASSERT_EQ(table.pose().y, 0);
  wiggle(lock_resets + 1);
  EXPECT_EQ(table.scene().tally.pieces, 0);
  table.run(9);
  EXPECT_EQ(table.scene().tally.pieces, 1);
}

TEST(TetrominoLock, NeverHappensInTheAir) {
  Table table("sprint", position({"....######", "....######", "....######"}, "O"));
  table.land();
  for (int i = 0; i < lock_resets + 1; ++i) table.tap({i % 2 == 0 ? right : left});
  table.run(25);
  table.tap({left, left});
  table.run(120);
  EXPECT_EQ(table.scene().tally.pieces, 0);
}

TEST(TetrominoLock, CannotBePutOffForEverByKicks) {
  for (const char* piece : {"T", "I", "S"}) {
    for (const int pause : {0, 7, 25}) {
      Table table("sprint", position({}, piece));
      while (table.pose().y > 0) table.run(1);
      for (int i = 0; i < 3000 && table.scene().tally.pieces == 0; ++i) {
        table.tap({turn_right});
        table.run(pause);
      }
      EXPECT_EQ(table.scene().tally.pieces, 1) << piece << pause;
    }
  }
}

TEST(TetrominoLock, CannotBeDodgedInTheAirByKicks) {
  Table table("sprint", position({}, "I"));
  for (int tick = 0; tick < 20'000 && table.scene().tally.pieces == 0; ++tick) {
    table.pose().y == 1 && table.pose().turn == 0 ? table.tap({turn_right, turn_left}) : table.run(1);
  }
  EXPECT_EQ(table.scene().tally.pieces, 1);
}

TEST(TetrominoEnd, ComesByABlockedSpawnOrALockOutOfSight) {
  Table blocked("sprint", position(Rows(18, "...####..."), "OO"));
  blocked.tap({hard_drop});
  EXPECT_EQ(blocked.scene().phase, Phase::lost);

  // A turn on the tower kicks the T up a row, from where it slides off to the side.
  for (const int height : {19, 20}) {
    Rows rows(height, "###.......");
    std::fill(rows.end() - 19, rows.end(), "######....");
    Table table("practice", position(rows, "TI"));
    table.tap({turn_left, turn_right, left, left, left, left, hard_drop});
    EXPECT_EQ(table.scene().phase, height == 20 ? Phase::lost : Phase::falling);
  }
}

TEST(TetrominoHandling, AutoShiftWaitsAndThenRepeats) {
  Table table("practice", position({}, "O"));
  table.press(left);
  std::vector<int> ticks;
  for (int tick = 0, x = table.pose().x; tick < 30; ++tick) {
    table.run(1);
    if (std::exchange(x, table.pose().x) != table.pose().x) ticks.push_back(tick);
  }
  EXPECT_EQ(ticks, (std::vector{0, 10, 12, 14}));
}

TEST(TetrominoHandling, ATapTheOtherWayKeepsTheCharge) {
  Table table("practice", position({}, "O"), {"arr=0"});
  table.press(left);
  table.run(11);
  ASSERT_EQ(table.pose().x, 0);
  table.press(right);
  table.run(3);
  EXPECT_EQ(table.pose().x, 1);
  table.release(right);
  table.run(1);
  EXPECT_EQ(table.pose().x, 0);
}

TEST(TetrominoHandling, TheChargeCarriesToTheNextPieceAfterTheDelayCut) {
  Table table("practice", position({}, "OO"), {"arr=0", "dcd=3"});
  table.press(right);
  table.run(11);
  table.tap({hard_drop});
  table.run(2);
  EXPECT_EQ(table.pose().x, 4);
  table.run(1);
  EXPECT_EQ(table.pose().x, 8);
}

TEST(TetrominoHandling, InstantKeysActBeforeTheNextPress) {
  Table table("practice", position({}, "I"), {"arr=0", "sdf=0"});
  table.press(right);
  table.run(11);
  table.tap({turn_right, hard_drop});
  EXPECT_EQ(rows_of(table.scene().stack), Rows(4, ".........I"));
  table.press(soft_drop);
  table.run(1);
  EXPECT_TRUE(table.scene().piece.is_grounded(table.scene().field()));
}

TEST(TetrominoHandling, AnInstantSoftDropComesBeforeASlideInTheSameTick) {
  Table table("practice", position({"####......", "..........", ".........."}, "O"), {"sdf=0"});
  table.tap({soft_drop, left});
  EXPECT_EQ(table.pose(), (Pose{Piece::o, 0, 3, 0}));
}

TEST(TetrominoHandling, WithNoDelayAPressStillMovesOneCell) {
  Table table("practice", position({}, "O"), {"das=0"});
  table.press(left);
  table.run(2);
  EXPECT_EQ(table.pose().x, 3);
}

TEST(TetrominoHandling, EarlyPressesAddUpAndSaveABlockedSpawn) {
  const auto after = [](std::initializer_list<Button> early) {
    Table table("sprint", position(Rows(20, "......#..."), "OIO"), {"spawn_delay=5"});
    table.tap({hard_drop});
    table.tap(early);
    table.run(5);
    return table.scene();
  };
  EXPECT_EQ(after({}).phase, Phase::lost);
  EXPECT_EQ(after({hold}).phase, Phase::falling);
  EXPECT_EQ(after({turn_left}).phase, Phase::falling);
  EXPECT_EQ(after({hold, turn_left, turn_left}).piece.pose().turn, 2);
}

TEST(TetrominoHandling, ATurnJustAfterAHoldActsOnTheNewPiece) {
  Table table("sprint", position({}, "OT"));
  table.tap({hold, turn_right});
  EXPECT_EQ(table.pose().piece, Piece::t);
  EXPECT_EQ(table.pose().turn, 1);
}

TEST(TetrominoHandling, ATurnAndAHoldWaitForTheNextPiece) {
  for (const bool buffers : {true, false}) {
    Table table("sprint", position({}, "OLT"), {"spawn_delay=6", buffers ? "buffer=1" : "buffer=0"});
    table.tap({hard_drop, turn_left, hold});
    table.run(5);
    ASSERT_EQ(table.scene().phase, Phase::between_pieces);
    table.run(1);
    EXPECT_EQ(table.pose().piece, buffers ? Piece::t : Piece::l);
    EXPECT_EQ(table.pose().turn, buffers ? 3 : 0);
  }
}

TEST(TetrominoHandling, KeysHeldThroughTheCountdownActAtOnce) {
  LiveMatch live(setup_for({"tetromino", "sprint", "", {"arr=0"}, position({}, "T")}, catalogue()), catalogue());
  for (const Button button : {left, turn_right, hard_drop})
    live.push(0, {Input::Kind::press, static_cast<int>(button)});
  for (int tick = 0; tick <= countdown_ticks; ++tick) live.advance();
  const Scene scene = scene_of(*live.match().seen(0, 0));
  EXPECT_EQ(scene.tally.pieces, 0);
  EXPECT_EQ(std::pair(scene.piece.pose().x, scene.piece.pose().turn), std::pair(0, 1));
}

TEST(TetrominoHandling, OnePressDropsOnePiece) {
  Table table("sprint");
  table.press(hard_drop);
  table.run(100);
  EXPECT_EQ(table.scene().tally.pieces, 1);
}

TEST(TetrominoHandling, AHardDropThatComesTooLateSparesTheNextPiece) {
  for (const bool guards : {true, false}) {
    Table table("sprint", "", {guards ? "guard=1" : "guard=0"});
    table.land();
    while (table.scene().tally.pieces == 0) table.run(1);
    table.run(3);
    table.tap({hard_drop});
    EXPECT_EQ(table.scene().tally.pieces, guards ? 1 : 2);
    table.run(drop_guard_ticks);
    table.tap({hard_drop});
    EXPECT_EQ(table.scene().tally.pieces, guards ? 2 : 3);
  }
}

TEST(TetrominoHandling, AFingerSlidesTurnsHoldsAndDrops) {
  Table table("practice", position({}, "OT"));
  const auto drag = [&](BoardPoint to) {
    table.live.push(0, {Input::Kind::pointer_down, 0, {500, 1000}});
    table.live.push(0, {Input::Kind::pointer_move, 0, to});
    table.live.push(0, {Input::Kind::pointer_up, 0, to});
    table.run(1);
  };
  drag({520, 1400});
  drag({500, 1000});
  drag({290, 1000});
  drag({500, 500});
  EXPECT_EQ(rows_of(table.scene().stack), (Rows{"..T.......", "..TT......", "..T......."}));
  EXPECT_EQ(table.scene().tally.finesse_faults, 0);
}

TEST(TetrominoFinesse, CountsPiecesThatTookTooManyPresses) {
  Table table("practice", position({}, "OOO"));
  table.tap({left, left, left, left, hard_drop});
  EXPECT_EQ(table.scene().tally.finesse_faults, 1);
  table.press(right);
  table.run(30);
  table.release(right);
  table.tap({hard_drop});
  table.tap({left, hard_drop});
  EXPECT_EQ(table.scene().tally.finesse_faults, 1);
}

TEST(TetrominoScore, CountsDropsAndTheLevel) {
  Table table("marathon", position(well_of_four, "I"), {"skip=2", "smooth=0"});
  table.tap({soft_drop, soft_drop});
  table.tap(i_into_the_well);
  EXPECT_EQ(table.scene().tally.score, 2 + 2 * 15 + 3 * 800);
}

TEST(TetrominoGarbage, IsCancelledFirstAndNeverRisesDuringAClear) {
  Table table("duel", position(well_of_four, "IOO", 16), {"clear_delay=20"});
  table.tap(i_into_the_well);
  table.run(60);
  EXPECT_EQ(table.scene().stack.height(), 1);
  EXPECT_EQ(table.scene().rows_waiting, 12);
  EXPECT_EQ(table.scene(1).rows_waiting, 16);
  table.tap({hard_drop});
  EXPECT_EQ(table.scene().stack.height(), 2 + most_rows_at_once);
  EXPECT_EQ(table.scene().rows_waiting, 2);
}

TEST(TetrominoGarbage, ThatIsNotCancelledReachesTheRival) {
  Table table("duel", position(well_of_four, "I", 1));
  table.tap(i_into_the_well);
  table.run(attack_flight_ticks);
  EXPECT_EQ(table.scene(1).rows_waiting, 1 + 3);
}

TEST(TetrominoGarbage, MovesItsHoleThreeTimesInTen) {
  Garbage garbage(1);
  int moves = 0;
  BlockRow last = garbage.next_row(hole_move_percent);
  for (int i = 0; i < 10'000; ++i) {
    const BlockRow row = garbage.next_row(hole_move_percent);
    moves += std::exchange(last, row) != row ? 1 : 0;
  }
  EXPECT_NEAR(moves, 3000, 150);
}

TEST(TetrominoModes, EndAtTheirGoalsAndSetRecords) {
  Records records;
  const auto play = [&](const std::string& mode, const std::string& player) {
    Table table(mode, "", {}, player);
    table.finish();
    if (const auto entry = entry_of(table.live.match(), 0, "2027-01-02", {})) enter(records, *entry);
    return table.scene();
  };
  const Scene marathon = play("marathon", "cpu:5");
  EXPECT_EQ(std::tuple(marathon.phase, marathon.tally.lines / 10, marathon.level), std::tuple(Phase::finished, 15, 15));
  EXPECT_EQ(play("ultra", "cpu:3").ticks, 2 * 60 * 60);
  const Scene dig = play("dig", "cpu:4");
  EXPECT_EQ(std::pair(dig.phase, dig.tally.rows_dug), std::pair(Phase::finished, 18));
  const Scene slow = play("sprint", "cpu:2");
  const Scene fast = play("sprint", "cpu:4");
  EXPECT_EQ(fast.tally.lines / 10, 4);
  EXPECT_EQ(play("sprint", "random").phase, Phase::lost);
  const auto& times =
      std::ranges::find(records, "sprint", [](const RecordTable& table) { return table.key.mode; })->best;
  ASSERT_EQ(times.size(), 2);
  EXPECT_EQ(std::pair(times[0].score, times[1].score), std::pair(fast.ticks, slow.ticks));
}

TEST(TetrominoModes, ZenUndoesAMoveAlsoInADelayAndAfterTheLoss) {
  Table table("zen", "", {"spawn_delay=10"});
  const auto undo = [&] {
    table.live.push(0, {Input::Kind::undo});
    table.run(1);
  };
  table.tap({hold, hard_drop});
  undo();
  EXPECT_EQ(table.scene().stack.height(), 0);
  EXPECT_EQ(table.scene().hold, std::nullopt);
  while (!table.scene().is_over()) table.tap({hard_drop});
  undo();
  EXPECT_TRUE(table.live.match().in_play(0));
}

TEST(TetrominoReplay, IsTheSameTheSecondTimeItIsPlayed) {
  Table table("versus", "", {}, "cpu:5,cpu:4");
  table.finish();
  Playback playback(table.live.replay(), catalogue());
  for (int time = 0; time < 2; ++time) {
    for (playback.seek(0); !playback.at_end();) playback.advance();
    EXPECT_EQ(playback.match().hash(), table.live.match().hash());
  }
}

TEST(TetrominoCpu, MakesSpinsAndKeepsUpAtFullSpeed) {
  Table table("marathon", "", {"skip=19"}, "cpu:5");
  table.run(30 * ticks_per_second);
  EXPECT_EQ(table.scene().phase, Phase::falling);
  EXPECT_GT(table.scene().tally.lines, 10);
  Table calm("ultra", "", {}, "cpu:5");
  calm.run(40 * ticks_per_second);
  EXPECT_GE(calm.scene().tally.spins, 4);
}

TEST(TetrominoCpu, WantsAnAttackMoreWhereTheRivalIsHighAndFearsOneThatIsReady) {
  const auto worth_against = [](const std::string& rival) {
    MatchSetup setup = setup_for({"tetromino", "duel", "", {}, ""}, catalogue());
    setup.seats[0].position = position(Rows(12, "#########."), "IOOOOOO");
    setup.seats[1].position = rival;
    LiveMatch live(setup, catalogue());
    while (!live.match().in_play(0)) live.advance();
    const auto adviser = make_adviser();
    adviser->begin(live.match().sight(0));
    while (!adviser->think()) {
    }
    return adviser->worth();
  };
  const int usual = worth_against(position({}, "OOOOOOO"));
  EXPECT_GT(worth_against(position(Rows(14, "###.###.##"), "OOOOOOO")), usual);
  EXPECT_LT(worth_against(position(Rows(8, "#########."), "IIOOOOO")), usual);
}

TEST(TetrominoCpu, SteersToEveryLegalMoveAtAHumanPace) {
  const std::string start = position({"##....#..#", "#.......##", "#.##..#..#", "#..#.###..", "#.########"}, "TI");
  int spins = 0;
  for (const Move move : Table("sprint", start).live.match().seen(0, 0)->legal_moves()) {
    Table table("sprint", start);
    std::vector<Event> locks;
    for (int tick = 0; locks.empty(); ++tick) {
      Inputs inputs;
      ASSERT_TRUE(tick % 4 != 0 || table.live.match().seen(0, 0)->steer(move, inputs));
      for (const Input& input : inputs) table.live.push(0, input);
      table.run(1);
      locks = table.live.match().events_for(0);
      std::erase_if(locks, [](const Event& event) { return event.kind != static_cast<int>(Happening::locked); });
    }
    EXPECT_EQ(packed(unpack_placement(locks[0].values[0]).canonical()), move);
    spins += unpack_placement(move).spin != Spin::none ? 1 : 0;
  }
  EXPECT_GT(spins, 0);
}

TEST(TetrominoLessons, ShowWhatTheyTell) {
  const Game& game = find_game(catalogue(), "tetromino");
  std::vector<std::array<int, 3>> outcomes;
  for (const Lesson& lesson : game.lessons) {
    Table table("marathon", std::string(lesson.position));
    table.live.set_driver(0, make_scripted_driver(lesson.moves, {45, 16}));
    table.run(600);
    const Tally tally = table.scene().tally;
    EXPECT_EQ(tally.pieces, lesson.moves.size());
    outcomes.push_back({tally.lines, tally.spins, tally.sent});
  }
  EXPECT_EQ(outcomes, (std::vector<std::array<int, 3>>{{2, 0, 1}, {4, 0, 4}, {1, 0, 0}, {2, 1, 4}, {2, 0, 1}}));
}

/// Of the blocks and the piece as they are drawn.
bool overlaps(const Scene& scene, Tween tween) {
  constexpr float touch = 0.9999F;
  const Vec corner = piece_place(scene, tween);
  for (const Cell cell : scene.piece.pose().shape().cells) {
    const Vec place = corner + Vec{static_cast<float>(cell.x), static_cast<float>(cell.y)};
    if (place.x < 0 || place.x > field_width - 1 || place.y < 0) return true;
    for (int y = 0; y < stack_rows; ++y) {
      if (std::abs(row_place(scene, y, tween) - place.y) >= touch) continue;
      for (int x = 0; x < field_width; ++x) {
        if (scene.field().is_solid({x, y}) && std::abs(static_cast<float>(x) - place.x) < touch) return true;
      }
    }
  }
  return false;
}

TEST(TetrominoView, NeverDrawsThePieceOverABlockAtAnySpeed) {
  Random random(1);
  int among_blocks = 0;
  for (int round = 0; round < 120; ++round) {
    Stack stack;
    const Field field = scattered_field(random, random.between(6, 17));
    for (int cell = 0; cell < 170; ++cell)
      stack.set({cell % 10, cell / 10}, field.is_solid({cell % 10, cell / 10}) ? Block::garbage : Block::empty);
    Table table("marathon", position(rows_of(stack), "", random.below(4)),
                {"skip=" + std::to_string(round % 20), "half_turns=1", "das=" + std::to_string(random.below(8)),
                 "arr=" + std::to_string(random.below(3)), "sdf=" + std::to_string(random.below(41))});
    for (int tick = 0; tick < 400 && !table.scene().is_over(); ++tick) {
      while (random.percent(35)) {
        const auto button = static_cast<Button>(random.percent(1) ? random.below(8) : random.below(6));
        random.percent(50) ? table.press(button) : table.release(button);
      }
      table.run(1);
      const Scene scene = table.scene();
      if (scene.phase != Phase::falling) continue;
      const auto share = [&] { return static_cast<float>(random.below(9)) / 8; };
      ASSERT_FALSE(overlaps(scene, {share(), share(), share()})) << "round " << round << ", tick " << tick;
      among_blocks += scene.piece.pose().y < scene.stack.height() && scene.piece.last_glide() > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(among_blocks, 500);
}

TEST(MixedVersus, ExchangesAttacksBothWays) {
  Table table("duel", position(well_of_four, "I"), {}, "human,sixball/human");
  table.tap(i_into_the_well);
  table.run(attack_flight_ticks);
  EXPECT_EQ(table.live.match().seen(1, 1)->describe()["waiting"][0]["balls"], 10);

  MatchSetup setup = table.live.match().setup();
  setup.seats[1].position = R"({"pieces": ["BBB"], "field": ["G Y B B . . B B R P"]})";
  LiveMatch other(setup, catalogue());
  other.set_driver(1, make_scripted_driver({R"({"x": 9, "turn": 0, "lean": "left"})"}, {}));
  for (int tick = 0; tick < 300; ++tick) other.advance();
  EXPECT_EQ(other.match().standing(1).attack_sent, 19);
  EXPECT_EQ(scene_of(*other.match().seen(0, 0)).rows_waiting, 7);
  EXPECT_EQ(other.match().progress().seats[0].attack_change, 190 - 7 * 25);
}

TEST(MixedVersus, GivesEachOptionToTheGamesThatHaveIt) {
  const MatchSetup setup = setup_for(
      {"sixball", "", "human, Tetromino/tbp:bot a,b", {"cancel=1", "handicap=2,11", "das=3"}, ""}, catalogue());
  EXPECT_EQ(setup.seats, (std::vector<SeatSetup>{{"sixball", "human", {{"cancel", 1}, {"handicap", 2}}},
                                                 {"tetromino", "tbp:bot a,b", {{"das", 3}, {"handicap", 11}}}}));
  EXPECT_TRUE(refuses([] { setup_for({"sixball", "", "human,tbp:bot", {}, ""}, catalogue()); }, "unknown player"));
}

}  // namespace
}  // namespace ochi::tetromino
