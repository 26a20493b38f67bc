#include <gmock/gmock.h>

#include "match3/support.hpp"

namespace ochi::match3 {
namespace {

using testing::ElementsAre;

/// Two plain fighters at 50 of 100 health, over a dead board.
struct Ring {
  explicit Ring(const Build& first = plain(), const Build& second = plain())
      : duel{{Fighter::fresh(first), Fighter::fresh(second)}} {
    for (Fighter& fighter : duel.fighters) fighter.health = 50;
  }

  static Build plain() {
    Build build;
    build.add({Perk::health, 100});
    return build;
  }

  Fighter& first() { return duel.fighters[0]; }
  Fighter& second() { return duel.fighters[1]; }

  Ring& take(const std::string& row) {
    const Field line = field_of({row});
    duel.collect(line, clear_lines(line, lines_of(line, Specials::wild), 0, Specials::wild));
    return *this;
  }
  Ring& skulls() { return take("555....."); }
  Ring& pass() {
    duel.end_turn();
    return *this;
  }
  /// With just the mana for it.
  Ring& cast(SpellId spell) {
    duel.own().build.spells = {spell};
    duel.own().mana = spell_of(spell).cost;
    Random random(1);
    change = duel.cast(0, field, random);
    return *this;
  }
  int count(int kind) const { return std::popcount(change.field.of_kind(kind)); }

  Duel duel;
  Field field = field_of(dead_rows);
  Alteration change;
};

using enum SpellId;

TEST(Match3Duel, GemsGiveManaCoinsStarsAndDamage) {
  Ring ring;
  ring.take("111222..").take("333444..").take("666777..").skulls();
  EXPECT_THAT(ring.first().mana, ElementsAre(3, 3, 3, 3));
  EXPECT_EQ(std::tuple(ring.first().coins, ring.first().stars, ring.second().health), std::tuple(3, 3, 44));
  EXPECT_EQ(Ring().take("2*2.....").first().mana[1], 4);
  for (int more = 0; more < 9; ++more) ring.take("111.....");
  EXPECT_EQ(ring.first().mana[0], most_mana);
}

TEST(Match3Duel, OnlyFourInALineKeepsTheTurn) {
  EXPECT_EQ(Ring().take("111222..").pass().duel.active, 1);
  EXPECT_EQ(Ring().take("6666....").take("111.....").pass().duel.active, 0);
  EXPECT_EQ(Ring().take("6666....").pass().pass().duel.active, 1);
}

TEST(Match3Spells, EachCostsItsManaAndOnlySomeKeepTheTurn) {
  const std::set quick{shield_wall, war_cry, wild_spark, rockfall, raise_bones, hammer_blow};
  for (int index = 0; index < spell_count; ++index) {
    const auto spell = static_cast<SpellId>(index);
    Ring ring;
    EXPECT_EQ(ring.cast(spell).pass().duel.active == 0, quick.contains(spell)) << index;
    EXPECT_THAT(ring.first().mana, ElementsAre(0, 0, 0, 0)) << index;
    EXPECT_FALSE(ring.first().can_cast(0)) << index;
  }
}

TEST(Match3Spells, OfTheKnight) {
  Ring walled;
  walled.cast(shield_wall).pass().pass().skulls().skulls();
  EXPECT_EQ(std::pair(walled.first().shield, walled.first().health), std::pair(0, 45));
  EXPECT_EQ(Ring().cast(shield_wall).cast(shield_bash).second().health, 50 - spell_of(shield_bash).power - 7);
  EXPECT_EQ(Ring().cast(cleave).change.destroyed, row_bits(3) | row_bits(4));
  EXPECT_EQ(Ring().cast(war_cry).skulls().skulls().skulls().second().health, 50 - 12 - 12 - 6);
  Ring stunned;
  EXPECT_EQ(stunned.cast(hammer_blow).pass().pass().duel.active, 0);
  EXPECT_EQ(stunned.pass().duel.active, 1);
  EXPECT_EQ(stunned.second().health, 50 - spell_of(hammer_blow).power);
}

TEST(Match3Spells, OfTheMage) {
  EXPECT_EQ(Ring().cast(firebolt).second().health, 50 - spell_of(firebolt).power);
  EXPECT_EQ(std::pair(Ring().cast(kindle).count(runes::red), Ring().cast(kindle).count(runes::green)),
            std::pair(19, 0));
  Ring drained;
  drained.second().mana = {9, 2, 0, 4};
  drained.cast(siphon);
  EXPECT_THAT(drained.first().mana, ElementsAre(4, 2, 0, 4));
  EXPECT_THAT(drained.second().mana, ElementsAre(5, 0, 0, 0));
  EXPECT_EQ(std::popcount(Ring().cast(wild_spark).change.field.cubes()), 3);
  EXPECT_EQ(Ring().cast(meteor).second().health, 50 - 10 * spell_of(meteor).power);
}

TEST(Match3Spells, OfTheRanger) {
  Ring poisoned;
  poisoned.cast(venom_dart);
  for (int turn = 0; turn < 30; ++turn) poisoned.pass();
  EXPECT_EQ(poisoned.second().health, 50 - spell_of(venom_dart).power * damage_per_poison);
  Ring cured;
  cured.cast(venom_dart).pass().cast(herbs).pass().pass();
  EXPECT_EQ(cured.second().health, 50 - damage_per_poison + spell_of(herbs).power);
  EXPECT_EQ(Ring().cast(forage).change.destroyed, Ring().field.of_kind(runes::green));
  EXPECT_EQ(std::pair(Ring().cast(snares).count(runes::skull), Ring().cast(snares).count(runes::coin)),
            std::pair(18, 0));
  EXPECT_EQ(Ring().cast(volley).change.destroyed, Ring().field.of_kind(runes::skull));
}

TEST(Match3Spells, OfEnemies) {
  EXPECT_EQ(std::pair(Ring().cast(bite).first().health, Ring().cast(bite).second().health), std::pair(56, 44));
  Ring robbed;
  robbed.second().coins = 4;
  robbed.cast(pickpocket);
  EXPECT_EQ(std::tuple(robbed.first().coins, robbed.second().coins, robbed.second().health), std::tuple(4, 0, 44));
  EXPECT_EQ(std::popcount(Ring().cast(rockfall).change.field.hard_blockers()), 6);
  EXPECT_EQ(Ring().cast(raise_bones).count(runes::skull), 9 + 5);
  EXPECT_EQ(Ring().cast(breath).second().health, 50 - spell_of(breath).power);
}

/// How much of a perk a build shows in a fight, found by playing.
int shown_by(const Build& build, Perk perk) {
  Ring ring(build);
  ring.first().health = 20;
  const auto taken_from = [&](const Build& hitter, auto blow) {
    Ring struck(hitter, build);
    blow(struck);
    return 50 - struck.second().health;
  };
  const auto dealt = [&] { return 50 - Ring(ring).skulls().second().health; };
  switch (perk) {
    case Perk::health:
      return Fighter::fresh(build).health;
    case Perk::might:
      return dealt() - 6;
    case Perk::armour:
      return 6 - taken_from(Ring::plain(), [](Ring& struck) { struck.skulls(); });
    case Perk::ward: {
      Build caster = Ring::plain();
      caster.add({Perk::lore, 20 - spell_of(firebolt).power});
      return 100 - 5 * taken_from(caster, [](Ring& struck) { struck.cast(firebolt); });
    }
    case Perk::healing:
      return ring.pass().pass().first().health - 20;
    case Perk::thorns:
      return 50 - Ring(Ring::plain(), build).skulls().first().health;
    case Perk::venom:
      return ring.skulls().second().poison;
    case Perk::head_start:
      return std::ranges::min(ring.first().mana);
    case Perk::lore:
      return 50 - ring.cast(firebolt).second().health - spell_of(firebolt).power;
    case Perk::fury: {
      const int before = dealt();
      for (int turn = 0; turn < 8; ++turn) ring.pass();
      return dealt() - before;
    }
    case Perk::greed:
      return (ring.take("666.....").first().health - 20) / 3;
    case Perk::purse:
      break;
  }
  return 0;
}

GemTable fight_at(int lair, const std::string& more = "") {
  return {"quest", line_of('5'), fmt::format(R"(, "page": "fight", "lair": {}{})", lair, more)};
}

Quest after_victory(int lair, const std::string& more = "") {
  GemTable table = fight_at(lair, R"(, "second": {"health": 1})" + more);
  table.play(pushed, gap);
  table.run(Fight::falling_ticks);
  return table.referee<Quest>();
}

TEST(Match3Quest, EveryItemDoesWhatItSays) {
  for (int item = 0; item < item_count; ++item) {
    const auto [perk, amount] = items()[item].boon;
    const int gain =
        perk == Perk::purse
            ? 100 * after_victory(14, fmt::format(R"(, "owned": {}, "first": {{"coins": 29}})", 1 << item)).coins /
                      after_victory(14, R"(, "first": {"coins": 29})").coins -
                  100
            : shown_by(hero_build(1, 1, 1 << item), perk) - shown_by(hero_build(1, 1, 0), perk);
    EXPECT_EQ(gain, amount) << items()[item].name.english;
  }
}

TEST(Match3Quest, EveryEnemyHasItsPerksAndCastsItsSpells) {
  for (int lair = 0; lair < lair_count; ++lair) {
    const Lair& enemy = lairs()[lair];
    SCOPED_TRACE(enemy.place.english);
    EXPECT_EQ(fight_at(lair).referee<Quest>().duel.fighters[1].health, enemy.health);
    for (const auto [perk, amount] : enemy.boons) EXPECT_EQ(shown_by(enemy_build(enemy), perk), amount);

    std::set<int> cast;
    for (const SpellId spell : enemy.spells) {
      const std::string position =
          fmt::format(R"({{"page": "fight", "lair": {}, "active": 1, "first": {{"mana": [9, 9, 9, 9]}},
          "second": {{"health": 20, "mana": [{}]}}}})",
                      lair, fmt::join(spell_of(spell).cost, ", "));
      MatchSetup setup = setup_for({"match3", "quest", "", {}, position}, catalogue());
      for (setup.seed = 0; setup.seed < 60 && !cast.contains(static_cast<int>(spell)); ++setup.seed) {
        LiveMatch live(setup, catalogue());
        for (int tick = 0; tick < Quest::thinking_ticks + Quest::pointing_ticks; ++tick) live.advance();
        for (const Event& event : live.match().events_for(0)) {
          if (event.kind == static_cast<int>(Happening::spell_cast)) cast.insert(event.values[1]);
        }
      }
    }
    EXPECT_EQ(cast.size(), enemy.spells.size());
  }
}

TEST(Match3Quest, TheEnemyAnswersAndNobodyMovesInItsTurn) {
  GemTable table = fight_at(0, R"(, "active": 1)");
  table.command(Swap::between(pushed, gap).number);
  EXPECT_TRUE(table.scene().gems.is_at_rest());
  while (!table.match().seen(0, 0)->decision()) table.run(1);
  EXPECT_FALSE(table.all(Happening::swapped).empty());
  EXPECT_EQ(table.scene().tallies[0].gems, 0);
}

TEST(Match3Quest, ADeadBoardDrainsBothSidesManaAndKeepsTheTurn) {
  GemTable table("quest", dead_rows,
                 R"(, "page": "fight", "first": {"mana": [9, 9, 9, 9]}, "second": {"mana": [1, 2, 3, 4]})");
  table.run(1);
  table.settle();
  for (const Fighter& fighter : table.referee<Quest>().duel.fighters) EXPECT_EQ(fighter.mana, Mana());
  EXPECT_TRUE(table.match().seen(0, 0)->decision());
}

TEST(Match3Quest, ASpellTakesALookAndAPressByKeysOrPointer) {
  GemTable keys = fight_at(0, R"(, "first": {"mana": [9, 9, 0, 0]})");
  keys.tap({Button::spells, Button::select});
  EXPECT_EQ(keys.referee<Quest>().duel.fighters[0].shield, 0);
  keys.tap({Button::down, Button::select});
  EXPECT_EQ(keys.referee<Quest>().duel.fighters[1].health, lairs()[0].health - spell_of(shield_bash).power);

  GemTable mouse = fight_at(0, R"(, "first": {"mana": [0, 0, 0, 7]})");
  mouse.click({0, button_row});
  EXPECT_TRUE(mouse.all(Happening::spell_cast).empty());
  mouse.click({0, button_row});
  mouse.settle();
  EXPECT_EQ(mouse.referee<Quest>().duel.fighters[0].shield, 7);
}

TEST(Match3Quest, AVictoryPaysOpensTheRoadAndTeachesSpells) {
  const Quest quest = after_victory(4, R"(, "beaten": 11, "lives": 1, "experience": 50)");
  EXPECT_EQ(quest.page, Quest::Page::spoils);
  EXPECT_GE(quest.coins, coins_for_beating(4));
  EXPECT_EQ(quest.lives, Quest::most_lives);
  EXPECT_EQ(quest.hero().spells.size(), 3);
  for (int lair = 0; lair < lair_count; ++lair) EXPECT_EQ(quest.is_open(lair), lair == 2 || lair == 5) << lair;
}

TEST(Match3Quest, ADefeatCostsALifeAndTheLastEndsTheCampaign) {
  for (const int lives : {2, 1}) {
    GemTable table = fight_at(0, fmt::format(R"(, "lives": {}, "first": {{"health": 0, "coins": 7}})", lives));
    table.run(Fight::falling_ticks);
    table.choose(0);
    EXPECT_EQ(table.referee<Quest>().coins, 7);
    EXPECT_TRUE(table.referee<Quest>().is_open(0));
    EXPECT_EQ(table.match().in_play(0), lives == 2);
  }
}

TEST(Match3Quest, TheShopSellsOnceAndOnlyForCoins) {
  GemTable table("quest", R"({"page": "map", "coins": 175, "lives": 4})");
  for (const int choice : {Quest::shop_choice, 1, 1, 9, Quest::life_choice, 0, 2, Quest::leave_choice})
    table.choose(choice);
  const auto quest = table.referee<Quest>();
  EXPECT_EQ(std::tuple(quest.owned, quest.lives, quest.coins, quest.page), std::tuple(3, 5, 5, Quest::Page::map));
}

TEST(Match3Quest, ADoubleClickInTheShopBuysOneThing) {
  GemTable table("quest", R"({"page": "map", "coins": 415})");
  for (const int button : {Quest::shop_choice, 4, 4}) table.click({button, button_row});
  table.click({table.scene().hands[0].focus(), button_row});
  EXPECT_EQ(table.referee<Quest>().owned, 1 << 4);
}

TEST(Match3Quest, ASpellIsAMoveAndItsShownPowerIsWhatItDeals) {
  GemTable table = fight_at(9, R"(, "hero": 1, "experience": 900, "first": {"mana": [9, 0, 0, 9]})");
  const int shown = power_of(spell_of(firebolt), table.referee<Quest>().hero());
  table.choose(0);
  table.settle();
  EXPECT_GT(shown, spell_of(firebolt).power);
  EXPECT_EQ(table.all(Happening::hurt).at(0)[1], shown);
  EXPECT_EQ(std::pair(table.scene().tallies[0].moves, table.scene().tallies[0].best_cascade), std::pair(1, 0));
}

TEST(Match3Quest, AMapWithTheDragonBeatenIsTheEnding) {
  GemTable table("quest", R"({"page": "map", "beaten": 131071})");
  table.run(1);
  EXPECT_EQ(table.referee<Quest>().page, Quest::Page::ending);
}

TEST(Match3Quest, ACpuPlaysFromTheChoiceOfHeroToTheEnding) {
  GemTable table("quest", "", "cpu:4");
  table.finish();
  EXPECT_EQ(table.match().winner(), 0);
  EXPECT_EQ(table.referee<Quest>().fights_won(), lair_count);
  EXPECT_GT(table.referee<Quest>().owned, 0);
}

TEST(Match3Battle, TwoPeopleTakeTurnsUntilOneFalls) {
  GemTable table("battle_duel", line_of('5'), R"(, "active": 1, "first": {"health": 1})");
  table.play(pushed, gap, 0);
  EXPECT_EQ(table.scene().decisions, 0);
  table.play(pushed, gap, 1);
  table.finish();
  EXPECT_EQ(table.match().winner(), 1);
}

TEST(Match3Raid, EveryEnemyStrikesAsItsTimerShows) {
  for (int enemy = 0; enemy < std::ssize(raiders()); ++enemy) {
    SCOPED_TRACE(enemy);
    GemTable table("raid", fmt::format(R"({{"enemy": {}, "enemy_wounds": 40, "pause": 0}})", enemy));
    for (const Strike& strike : raiders()[enemy].strikes) {
      const auto before = table.referee<Raid>();
      const Field field = table.scene().gems.field();
      EXPECT_EQ(before.next_strike().power, strike.power);
      table.run(strike.seconds * ticks_per_second - before.wind_up - 1);
      EXPECT_EQ(table.referee<Raid>().health, before.health);
      table.run(ticks_per_second);
      const auto power_if = [&](Strike::Kind kind) { return strike.kind == kind ? strike.power : 0; };
      const Field after = table.scene().gems.field();
      EXPECT_EQ(before.health - table.referee<Raid>().health, power_if(Strike::Kind::hit));
      EXPECT_EQ(table.referee<Raid>().enemy_health() - before.enemy_health(), power_if(Strike::Kind::heal));
      EXPECT_EQ(std::popcount(after.hard_blockers()) - std::popcount(field.hard_blockers()),
                power_if(Strike::Kind::hard_stones));
      EXPECT_EQ(std::popcount(after.blockers()) - std::popcount(field.blockers()),
                power_if(Strike::Kind::hard_stones) + power_if(Strike::Kind::stones));
    }
  }
}

TEST(Match3Raid, BiggerClearsCascadesAndWeaknessesDealMoreAndArmourLess) {
  Raid raid;
  for (raid.enemy = 0; raid.enemy < std::ssize(raiders()); ++raid.enemy) {
    const auto damage = [&](int kind, int length, int round) {
      Field field;
      field.put((Bits{1} << length) - 1, {kind});
      return raid.damage_of(field, clear_lines(field, plain_lines(field), 0, Specials::arcade), round);
    };
    const int weak = raid.raider().weakness;
    const int armour = raid.raider().armour;
    const int other = weak % kind_count + 1;
    EXPECT_EQ(damage(other, 3, 1), std::max(3 - armour, 1));
    EXPECT_THAT((std::array{damage(other, 4, 1), damage(other, 5, 1), damage(other, 3, 3), damage(weak, 3, 1)}),
                ElementsAre(6 - armour, 9 - armour, 6 - armour, 6 - armour));
  }
}

TEST(Match3Raid, AHeavyBlowKnocksTheTimerBack) {
  GemTable table("raid", line_of('1', 5), R"(, "pause": 0, "wind_up": 200)");
  table.command(Swap::between(pushed, gap).number);
  table.run(swap_ticks);
  EXPECT_LT(table.referee<Raid>().wind_up, 200 - Raid::knock_back_ticks + swap_ticks + 2);
}

TEST(Match3Raid, AWinBringsRestAndTheNextEnemyOrTheEnd) {
  for (const int enemy : {0, 9}) {
    GemTable table(
        "raid", line_of('1'),
        fmt::format(R"(, "health": 10, "enemy": {}, "enemy_wounds": {})", enemy, raiders()[enemy].health - 1));
    table.play(pushed, gap);
    table.run(Raid::interlude_ticks);
    EXPECT_EQ(table.referee<Raid>().fights_won(), enemy + 1);
    EXPECT_EQ(table.referee<Raid>().health, enemy == 0 ? 10 + Raid::rest_healing : 10);
    EXPECT_EQ(table.match().progress().round_winner.has_value(), enemy == 9);
  }
}

}  // namespace
}  // namespace ochi::match3
