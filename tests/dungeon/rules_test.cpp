#include "dungeon/support.hpp"

namespace ochi::dungeon {
namespace {

/// GoogleTest reserves the name `Run` inside tests.
using WholeRun = Run;

TEST(DungeonRules, ThingsFallACellForEachMoveAndRestOnTheHero) {
  Trial trial({"#..+....", "#.......", "........", "...@...."});
  EXPECT_EQ(trial.play(".").rows(), (Rows{"#..+....", "#.......", "...@...."}));
  EXPECT_EQ(trial.play("..").rows(), (Rows{"#..+....", "#..@...."}));
  EXPECT_EQ(trial.play("RU").rows(), (Rows{"#...@...", "#..+...."}));
}

TEST(DungeonRules, AStrikeReachesAllOfAKindThatTouchAndNoOthers) {
  Trial trial({"..S.S...", "@SS#SS.S"}, "", "knight");
  EXPECT_EQ(trial.play("R").rows(), (Rows{"....S...", "@..#SS.S"}));
  EXPECT_EQ(trial.run.floor_kills, 3);
  EXPECT_EQ(trial.harm(), 0);
  EXPECT_EQ(Trial({"S.......", "#.....@S"}).play("R").run.floor_kills, 1) << "no group goes round the wall";
}

TEST(DungeonRules, OnlyTheSurvivorThatWasWalkedIntoStrikesBack) {
  Trial trial({"@GGG...."});
  EXPECT_EQ(trial.play("R").harm(), 3);
  EXPECT_EQ(trial.wounds(3, 0), 3);
  Trial weakest({"@GGG...."}, R"("monsters": [{"x": 1, "y": 0, "wounds": 2}])");
  EXPECT_EQ(weakest.play("R").rows(), Rows{"@.GG...."});
  EXPECT_EQ(weakest.harm(), 0);
}

TEST(DungeonRules, BigGroupsRaiseTheMultiplierAndTimeLowersIt) {
  EXPECT_EQ(Trial({"@SSS...."}).play("R").run.gems, 6);
  Trial trial({"@SSSS..."});
  EXPECT_EQ(trial.play("R").run.gems, 16);
  EXPECT_EQ(trial.wait(multiplier_turns - 2).run.multiplier, 2);
  EXPECT_EQ(trial.wait(1).run.multiplier, 1);
  EXPECT_EQ(Trial({"@####..."}, R"("multiplier": 5)").play("R").run.multiplier, 5);
}

TEST(DungeonRules, ADropComesOnTimeAndAvoidsAFullColumn) {
  Rows rows(7, "#.......");
  rows.emplace_back("#......@");
  Trial trial(rows, R"("next": ["S..+...."])");
  trial.run.turns_to_drop = 2;
  EXPECT_EQ(trial.wait(1).rows()[0], "#.......");
  EXPECT_EQ(trial.wait(1).rows()[0], "#S.+....");
  EXPECT_EQ(trial.run.turns_to_drop, floors[1].turns_between_drops);
}

TEST(DungeonRules, TheRunEndsWithNoHealthOrAFullWell) {
  EXPECT_EQ(Trial({"@G......"}, R"("health": 3)").play("R").run.phase, Phase::slain);
  Rows rows(7, "########");
  rows.insert(rows.begin(), "###@###.");
  Trial trial(rows, R"("next": ["SS......"])");
  trial.run.turns_to_drop = 1;
  EXPECT_EQ(trial.wait(1).run.phase, Phase::buried);
  EXPECT_TRUE(legal_moves(trial.run).empty());
}

TEST(DungeonRules, UnrestMakesMonstersHarderAndDropsLarger) {
  Trial trial({"@G......"}, fmt::format(R"("floor_turns": {})", unrest_starts + 2 * turns_per_unrest));
  trial.run.turns_to_drop = 1;
  EXPECT_EQ(trial.play("R").harm(), 3 + 3);
  EXPECT_GE(side - std::ranges::count(trial.run.next, Kind::none), floors[1].drop_size + 3);
}

TEST(DungeonRules, TheQuotaBringsOneDoorWhichLeadsThroughCampToTheNextFloor) {
  Trial trial({"@S......"}, fmt::format(R"("floor_kills": {})", floors[1].quota - 1));
  EXPECT_EQ(trial.wait(1).run.well.all(Kind::door), 0U);
  EXPECT_EQ(count_of(trial.play("R").wait(9).run.well.all(Kind::door)), 1);

  Trial leaving({"@>......"}, R"("poison": 3, "floor_turns": 100)");
  EXPECT_EQ(leaving.play("R").run.phase, Phase::in_camp);
  EXPECT_EQ(leaving.run.poison, 0);
  EXPECT_EQ(leaving.run.tally.score, 250 + 200);
  EXPECT_EQ(leaving.play("5").run.floor, 2);
  EXPECT_EQ(count_of(leaving.run.well.filled()), opening_rows * side);
  EXPECT_EQ(Trial({"@>......"}, "", "mage", last_floor).play("R").run.phase, Phase::won);
}

TEST(DungeonRules, EveryFloorBringsAKeyAndTwoChestsAndIsNoEasierThanTheOneAbove) {
  for (int floor = 1; floor <= last_floor; ++floor) {
    Trial trial({"@......."}, "", "mage", floor);
    std::vector<Kind> fallen;
    for (int drop = 0; drop < 14; ++drop) {
      trial.run.well = {};
      trial.run.turns_to_drop = 1;
      std::ranges::copy(trial.wait(1).run.next, std::back_inserter(fallen));
    }
    EXPECT_EQ(std::ranges::count(fallen, Kind::key), 1);
    EXPECT_EQ(std::ranges::count(fallen, Kind::chest), 2);
    EXPECT_GE(floors[floor].toughness, floors[floor - 1].toughness);
    EXPECT_GE(floors[floor].ferocity, floors[floor - 1].ferocity);
  }
}

TEST(DungeonItems, ABlockBreaksWithItsGroupAndTheHeroStepsIn) {
  EXPECT_EQ(Trial({"..#.....", "@##S#..."}, "", "knight").play("R").rows(), Rows{".@.S#..."});
}

TEST(DungeonItems, PotionsHealForEachAndCurePoison) {
  Trial trial({"@++....."}, R"("health": 5, "poison": 4)");
  EXPECT_EQ(trial.play("R").run.health, 11);
  EXPECT_EQ(trial.run.poison, 0);
  EXPECT_EQ(Trial({"@++....."}, R"("health": 21)").play("R").run.health, 22);
}

TEST(DungeonItems, AKeyOpensAChestWithThreeRelicsToChooseFrom) {
  Trial trial({"@!$....."});
  EXPECT_EQ(trial.play("R").run.keys, 1);
  EXPECT_EQ(trial.play("R").run.keys, 0);
  ASSERT_EQ(trial.run.offers.size(), 3);
  const Relic second = trial.run.offers[1];
  EXPECT_EQ(trial.play("2").run.relics, 1U << static_cast<int>(second));
  EXPECT_EQ(trial.run.phase, Phase::exploring);
}

TEST(DungeonItems, ALockedChestIsSlippedPastAndOneWithNoRelicLeftHoldsGems) {
  EXPECT_EQ(Trial({"@$......"}).play("R").rows(), Rows{"$@......"});
  Trial trial({"@$......"}, fmt::format(R"("keys": 1, "relics": ["{}"])", fmt::join(ids_of(charms), R"(", ")")));
  EXPECT_EQ(trial.play("R").run.gems, chest_gems);
}

TEST(DungeonItems, CampSellsEachWareOnceToWhoCanPay) {
  Trial trial({"@......."}, R"("phase": "camp", "gems": 2000, "health": 2, "offers": ["boots"])");
  EXPECT_EQ(trial.play("1").run.full_health(), 26);
  EXPECT_EQ(trial.run.health, 15);
  EXPECT_EQ(trial.play("2").run.power(), 4);
  EXPECT_EQ(trial.play("3").run.keys, 1);
  EXPECT_TRUE(trial.play("4").run.has(Relic::boots));
  EXPECT_EQ(trial.run.gems, 2000 - 160 - 300 - 320 - 480);
  EXPECT_EQ(legal_moves(trial.run), Moves{first_card_move + 4});
  EXPECT_EQ(legal_moves(Trial({"@......."}, R"("phase": "camp", "gems": 299)").run),
            (Moves{first_card_move, first_card_move + 4}));
}

TEST(DungeonHeroes, TheKnightHasArmourAndWhirlsThroughAllGroupsAround) {
  EXPECT_EQ(Trial({"@G......"}, "", "knight").play("R").harm(), 2);
  Trial trial({"#.T.....", "#@GGG.S."}, R"("charge": 12)", "knight");
  EXPECT_EQ(trial.play("S").rows(), Rows{".@T...S."});
  EXPECT_EQ(trial.wounds(2, 0), 6);
  EXPECT_EQ(trial.harm() + trial.run.charge, 0);
}

TEST(DungeonHeroes, TheMageStrikesAcrossCornersAndHerLightningFindsEveryMonster) {
  EXPECT_EQ(Trial({"..S.....", "@S#S...."}).play("R").run.floor_kills, 3);
  Trial trial({"@.#S.+.G"}, R"("charge": 36)");
  EXPECT_EQ(trial.play("S").rows(), Rows{"@.#..+.G"});
  EXPECT_EQ(trial.wounds(7, 0), 3);
}

TEST(DungeonHeroes, TheRangerWoundsTheUnhurtMoreAndShootsAlongRowAndColumn) {
  Trial strikes({"@T......"}, "", "ranger");
  EXPECT_EQ(strikes.play("R").wounds(1, 0), 4);
  EXPECT_EQ(strikes.play("R").wounds(1, 0), 7);
  EXPECT_EQ(Trial({".G......", "S#......", "+@#G...G"}, R"("charge": 18)", "ranger").play("S").rows(),
            (Rows{"S.......", "+@......"}));
}

TEST(DungeonHeroes, ClearingChargesTheSkill) {
  Trial trial({"@SS##..."}, R"("charge": 9)", "knight");
  EXPECT_FALSE(is_legal(trial.play("R").run, skill_move));
  EXPECT_TRUE(is_legal(trial.play("RRR").run, skill_move));
}

TEST(DungeonFoes, SlimesFallInLargerCrowdsThanRats) {
  std::array<int, kind_count> seen{};
  std::array<int, kind_count> beside_their_like{};
  for (WholeRun run = Trial({"@......."}).run; run.seed < 300; ++run.seed) {
    lay_floor(run);
    for (const Cell cell : Each{run.well.foes() & ~column_at(side - 1)}) {
      const Kind kind = run.well[cell].kind;
      ++seen[static_cast<int>(kind)];
      if (run.well[cell.towards(Direction::right)].kind == kind) ++beside_their_like[static_cast<int>(kind)];
    }
  }
  const auto percent = [&](Kind kind) {
    return 100 * beside_their_like[static_cast<int>(kind)] / seen[static_cast<int>(kind)];
  };
  EXPECT_GT(percent(Kind::slime), percent(Kind::rat) + 10);
}

TEST(DungeonFoes, RatsRunAfterTheHeroIntoAPack) {
  Trial trial({"...@....", "........", "R......R"});
  EXPECT_EQ(trial.wait(2).rows().back(), ".R....R.");
  EXPECT_EQ(trial.wait(8).rows().back(), "...RR...");
}

TEST(DungeonFoes, ABatFliesToTheHeroAndBitesOneWhoLingers) {
  Trial trial({"...B....", "........", "@......."});
  EXPECT_EQ(trial.wait(1).rows().front(), "...B....");
  EXPECT_TRUE(trial.wait(7).run.place.is_in(threatened(trial.run)));
  EXPECT_EQ(trial.harm(), 0);
  EXPECT_EQ(Trial(trial).wait(1).harm(), 3);
  EXPECT_EQ(trial.play("U").harm(), 0);
}

TEST(DungeonFoes, AGoblinsBlowStealsTheMultiplier) {
  EXPECT_EQ(Trial({"@G......"}, R"("multiplier": 4)").play("R").run.multiplier, 1);
  EXPECT_EQ(Trial({"@R......"}, R"("multiplier": 4)").play("R").run.multiplier, 4);
}

TEST(DungeonFoes, ASkeletonParriesFromTheSideOnly) {
  EXPECT_EQ(Trial({"@K......"}).play("R").wounds(1, 0), 1);
  EXPECT_EQ(Trial({"@.......", "K......."}).play("D").run.floor_kills, 1);
  EXPECT_EQ(Trial({"K.......", "@......."}).play("U").run.floor_kills, 1);
}

TEST(DungeonFoes, AMushroomSproutsAnother) {
  Trial trial({"@..M...."});
  EXPECT_EQ(trial.wait(17).rows(), Rows{"@..M...."});
  EXPECT_EQ(trial.wait(1).rows(), Rows{"@.MM...."});
}

TEST(DungeonFoes, ASpidersBitePoisonsButPoisonNeverKills) {
  EXPECT_EQ(Trial({"@P......"}).play("R").wait(6).harm(), 2 + venom_turns);
  EXPECT_EQ(Trial({"@P......"}, R"("health": 4)").play("R").wait(6).run.health, 1);
}

TEST(DungeonFoes, AWolfBitesOneWhoLingersAndHarderInAPack) {
  EXPECT_EQ(Trial({"@W......"}).wait(1).harm(), 0);
  EXPECT_EQ(Trial({"@W......"}).wait(2).harm(), 2);
  EXPECT_EQ(Trial({"@WWW...."}).wait(2).harm(), 4);
  EXPECT_EQ(Trial({"@W......"}).play(".R").harm(), 2) << "one that is struck only strikes back";
}

TEST(DungeonFoes, AFadedGhostCannotBeHurtAndIsWalkedThrough) {
  EXPECT_EQ(Trial({"@H......"}).wait(3).play("R").wounds(1, 0), 3);
  EXPECT_EQ(Trial({"@H......"}).wait(4).play("R").rows(), Rows{"H@......"});
  EXPECT_EQ(Trial({"@H......"}, R"("charge": 36)").wait(4).play("S").wounds(1, 0), 0);
  EXPECT_EQ(Trial({"@H......"}).wait(8).play("R").wounds(1, 0), 3);
}

TEST(DungeonFoes, AnImpThrowsFireAlongItsRowAfterAWarning) {
  Trial trial({"@..#...I"});
  EXPECT_EQ(threatened(trial.wait(5).run), 0U);
  EXPECT_EQ(threatened(trial.wait(1).run), 0x7fU);
  EXPECT_EQ(Trial(trial).wait(1).harm(), 3);
  EXPECT_EQ(trial.play("U").harm(), 0);
}

TEST(DungeonFoes, AGolemCrushesFromAboveAndLeavesABlock) {
  EXPECT_EQ(Trial({"O.......", "@......."}).wait(2).harm(), 8);
  EXPECT_EQ(Trial({"O.......", "@......."}).play("R").harm(), 0);
  EXPECT_EQ(Trial({"@O......"}).play("RRR").rows(), Rows{"@#......"});
}

TEST(DungeonFoes, AWitchTurnsPotionsIntoSlimes) {
  Trial trial({"@.+.+..C"});
  EXPECT_EQ(trial.wait(7).rows(), Rows{"@.+.+..C"});
  EXPECT_EQ(trial.wait(1).rows(), Rows{"@.S.+..C"});
}

TEST(DungeonFoes, ATrollHealsInEachTurnThatItIsNotStruck) {
  Trial trial({"@T......"});
  EXPECT_EQ(trial.play("RR").wounds(1, 0), 6);
  EXPECT_EQ(trial.wait(1).wounds(1, 0), 3);
}

TEST(DungeonFoes, AMimicBitesHardAndLeavesAKey) {
  Trial trial({"@X......"});
  EXPECT_EQ(trial.play("RRR").rows(), Rows{"@!......"});
  EXPECT_EQ(trial.harm(), 12);
}

Trial boss_fight(char letter, std::string_view more = "") {
  const std::string pair(2, letter);
  return Trial({"..." + pair + "...", "..@" + pair + "...", "........"}, more);
}

Rows aim_rows(const WholeRun& run) { return rows_of(run.aim); }

TEST(DungeonBosses, TheSerpentSpitsVenomDownAColumnAndLeavesSlimes) {
  Trial trial = boss_fight('V');
  EXPECT_EQ(trial.wait(2).run.aim, column_at(2));
  EXPECT_EQ(trial.wait(2).harm(), 0);
  EXPECT_EQ(Trial(trial).play("L").harm(), 0);
  EXPECT_EQ(trial.wait(1).wait(3).harm(), 6 + venom_turns);
  EXPECT_EQ(count_of(trial.wait(1).run.well.all(Kind::slime)), 2);
  EXPECT_NE(first_of(trial.run.well.boss()), (Cell{3, 1}));
  EXPECT_EQ(trial.wait(2).run.aim, with_corners(trial.run.place.bit()));
}

TEST(DungeonBosses, TheBoneKingBlastsACrossThenDiagonalsAndRaisesSkeletons) {
  Trial trial = boss_fight('L');
  EXPECT_EQ(trial.wait(2).run.aim, column_at(2) | row_at(1));
  EXPECT_EQ(trial.wait(3).harm(), 12);
  EXPECT_EQ(count_of(trial.wait(4).run.well.all(Kind::skeleton)), 2);
  EXPECT_EQ(aim_rows(trial.wait(2).run),
            (Rows{"........", ".......*", "......*.", ".....*..", "*...*...", ".*.*....", "..*.....", ".*.*...."}));
}

TEST(DungeonBosses, TheDragonBurnsTwoRowsAndFromHalfItsHealthTwoColumnsToo) {
  Trial trial = boss_fight('D');
  EXPECT_EQ(trial.wait(2).run.aim, row_at(1) | row_at(2));
  EXPECT_EQ(trial.wait(3).harm(), 18);
  EXPECT_EQ(count_of(trial.wait(4).run.well.all(Kind::imp)), 1);
  EXPECT_EQ(boss_fight('D', R"("monsters": [{"x": 3, "y": 1, "wounds": 90}])").wait(2).run.aim,
            row_at(1) | row_at(2) | column_at(2) | column_at(3));
}

TEST(DungeonBosses, OneTakesAStrikeOnceAndStrikesBackUnlessDazed) {
  Trial trial = boss_fight('L');
  EXPECT_EQ(trial.play("UR").wounds(3, 1), 3);
  EXPECT_EQ(trial.harm(), 4);
  EXPECT_EQ(boss_fight('L', R"("monsters": [{"x": 3, "y": 1, "timer": 5}])").play("RRRR").harm(), 0);
}

TEST(DungeonBosses, OneComesForTheQuotaAndItsFallClearsTheWellAndBringsTheDoor) {
  Trial summoned({"@......."}, R"("floor_kills": 99)", "mage", 2);
  EXPECT_EQ(count_of(summoned.wait(1).run.well.all(Kind::serpent)), 4);
  EXPECT_EQ(summoned.run.well.all(Kind::door), 0U);
  Trial trial({".VV.....", "@VV..G#G"}, R"("floor_kills": 99, "monsters": [{"x": 1, "y": 0, "wounds": 49}])", "mage",
              2);
  EXPECT_EQ(trial.play("R").run.well.foes(), 0U);
  EXPECT_EQ(count_of(trial.run.well.all(Kind::door)), 1);
}

/// What a relic changes: `measure` of the same moves without it, and with it.
template <class Measure>
std::pair<int, int> effect_of(std::string_view relic, const Rows& rows, std::string_view moves, Measure measure,
                              std::string_view more = R"("keys": 0)") {
  return {measure(Trial(rows, more).play(moves)),
          measure(Trial(rows, fmt::format(R"({}, "relics": ["{}"])", more, relic)).play(moves))};
}

int harm_in(const Trial& trial) { return trial.harm(); }
int health_in(const Trial& trial) { return trial.run.health; }
int wounds_in(const Trial& trial) { return trial.wounds(1, 0); }

TEST(DungeonRelics, Blade) { EXPECT_EQ(effect_of("blade", {"@T......"}, "R", wounds_in), std::pair(3, 4)); }
TEST(DungeonRelics, Shield) { EXPECT_EQ(effect_of("shield", {"@T......"}, "R", harm_in), std::pair(3, 2)); }
TEST(DungeonRelics, Helm) { EXPECT_EQ(effect_of("helm", {"O.......", "@......."}, ".", harm_in), std::pair(4, 2)); }
TEST(DungeonRelics, Book) {
  EXPECT_EQ(effect_of("book", {"@++....."}, "R", health_in, R"("health": 1)"), std::pair(7, 11));
}

TEST(DungeonRelics, Heart) {
  Trial trial({"@......."}, R"("health": 5, "phase": "chest", "offers": ["heart"])");
  EXPECT_EQ(trial.play("1").run.full_health(), 32);
  EXPECT_EQ(trial.run.health, 15);
}

TEST(DungeonRelics, Ring) {
  const auto multiplier = [](const Trial& trial) { return trial.run.multiplier; };
  EXPECT_EQ(effect_of("ring", {"@G......"}, "R....................", multiplier, R"("multiplier": 5)"),
            std::pair(1, 3));
}

TEST(DungeonRelics, Amulet) {
  const auto is_ready = [](const Trial& trial) { return is_legal(trial.run, skill_move) ? 1 : 0; };
  EXPECT_EQ(effect_of("amulet", {"@S......"}, "R", is_ready, R"("charge": 24)"), std::pair(0, 1));
}

TEST(DungeonRelics, Boots) {
  EXPECT_EQ(effect_of("boots", {".@......", ".T......"}, "D", wounds_in), std::pair(3, 5));
  EXPECT_EQ(effect_of("boots", {"@T......"}, "R", wounds_in), std::pair(3, 3));
}

TEST(DungeonRelics, Hammer) { EXPECT_EQ(effect_of("hammer", {".G##@..."}, "L", wounds_in), std::pair(0, 3)); }

TEST(DungeonRelics, Feather) {
  EXPECT_EQ(effect_of("feather", {"@X......"}, "R", health_in, R"("health": 1)"), std::pair(0, 11));
  EXPECT_EQ(Trial({"@X......"}, R"("health": 1, "relics": ["feather"])").play("R").run.relics, 0U);
}

TEST(DungeonRelics, Fang) {
  EXPECT_EQ(effect_of("fang", {"@SSS...."}, "R", health_in, R"("health": 1)"), std::pair(1, 3));
  EXPECT_EQ(effect_of("fang", {"@SS....."}, "R", health_in, R"("health": 1)"), std::pair(1, 1));
}

TEST(DungeonRelics, Hourglass) {
  const auto wait = [](const Trial& trial) { return trial.run.turns_to_drop; };
  EXPECT_EQ(effect_of("hourglass", {"@......."}, "5", wait, R"("phase": "camp")"), std::pair(4, 5));
}

TEST(DungeonRelics, Leaf) {
  EXPECT_EQ(effect_of("leaf", {"@P......"}, "R...", harm_in), std::pair(5, 2));
  EXPECT_EQ(effect_of("leaf", {"@......."}, std::string(40, '.'), health_in, R"("health": 1)"), std::pair(1, 3));
}

TEST(DungeonRelics, Flame) {
  EXPECT_EQ(effect_of("flame", {"@TTT...."}, "R", wounds_in), std::pair(3, 5));
  EXPECT_EQ(effect_of("flame", {"@TT....."}, "R", wounds_in), std::pair(3, 3));
}

TEST(DungeonRelics, Bomb) {
  EXPECT_EQ(effect_of("bomb", {".G.@####"}, "R", wounds_in), std::pair(0, 1));
  EXPECT_EQ(effect_of("bomb", {".G.@###."}, "R", wounds_in), std::pair(0, 0));
}

TEST(DungeonRelics, Crown) {
  const auto gems = [](const Trial& trial) { return trial.run.gems; };
  EXPECT_EQ(effect_of("crown", {"@......."}, "2", gems, R"("phase": "camp", "gems": 300)"), std::pair(0, 90));
}

// Random wells of every kind of thing, with random relics, meet cases that runs seldom reach.
TEST(DungeonRules, AnyPlayKeepsTheRunWholeAndHurtsOnlyWhereItWarned) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    WholeRun run = Trial({"@......."}, R"("meals": 30)", callings[round % 3].id, round % (last_floor + 1)).run;
    run.seed = random.next();
    run.relics = static_cast<std::uint32_t>(random.below(1 << relic_count));
    run.multiplier = highest_multiplier;
    run.floor_kills = random.below(70);
    for (const Cell cell : Each{random.next() & run.vacant()}) {
      run.well.put(cell, {static_cast<Kind>(random.below(static_cast<int>(Kind::serpent)))});
    }
    for (int turn = 0; turn < 150 && !run.is_over(); ++turn) {
      const WholeRun before = run;
      const Move move = random.pick(legal_moves(run));
      commit(run, move);
      ASSERT_STREQ(run.broken_invariant(), nullptr) << write_position({before});
      const bool is_plain_step = move <= wait_move && run.place.is_in(~before.well.filled()) &&
                                 (move == wait_move || run.place != before.place);
      if (is_plain_step && before.poison == 0 && run.floor == before.floor) {
        ASSERT_EQ(run.tally.damage_taken > before.tally.damage_taken, run.place.is_in(threatened(before)))
            << write_position({before});
      }
      if (!run.is_over() && turn % 10 == 0) {
        ASSERT_EQ(Hasher().add(run_from(write_position({run}))).value(), Hasher().add(run).value());
      }
    }
  }
}

}  // namespace
}  // namespace ochi::dungeon
