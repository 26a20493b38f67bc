#include "games/link/bot/levels.hpp"
#include "games/link/bot/trial.hpp"
#include "games/link/play/drawing.hpp"
#include "games/link/rules/scoring.hpp"
#include "link/support.hpp"

namespace ochi::link {
namespace {

constexpr Input::Kind pointer_down = Input::Kind::pointer_down;
constexpr Input::Kind pointer_move = Input::Kind::pointer_move;

int count_of(const Scene& scene, Kind kind) {
  return static_cast<int>(std::ranges::count(scene.heap, kind, &Toy::kind));
}

TEST(LinkDrag, OneMoveOfThePointerLinksEveryToyOnItsWayAndOneBackUndoesThem) {
  Bowl bowl(set_bowl());
  bowl.point(pointer_down, bowl.place_of(foxes[0]));
  bowl.point(pointer_move, bowl.place_of(foxes[3] + 2));
  bowl.run(1);
  EXPECT_EQ(bowl.drawn(), foxes);
  bowl.drag_through({foxes[1]});
  EXPECT_EQ(bowl.drawn(), (std::vector{foxes[0], foxes[1]}));
  bowl.let_go();
  EXPECT_EQ(bowl.scene().earned.score, 0);
  EXPECT_EQ(count_bits(free_slots(bowl.scene().heap)), slot_count);
}

TEST(LinkDrag, ADragMayStartBesideTheToysAndEndFarOffTheBoard) {
  Bowl bowl(set_bowl());
  const Point first = bowl.place_of(penguins.back());
  bowl.point(pointer_down, first + Point{140, 0});
  bowl.point(Input::Kind::pointer_up, {-max_coordinate, first.y});
  bowl.run(1);
  EXPECT_EQ(bowl.scene().earned.score, chain_points(7));
}

TEST(LinkDrag, ToysPopOneAfterAnotherWhileTheNextChainIsDrawn) {
  Bowl bowl(set_bowl());
  bowl.clear(foxes);
  EXPECT_EQ(bowl.scene().earned.score, chain_points(4));
  bowl.drag_through({penguins[0]});
  const std::vector<Event> pops = bowl.events_in(30, Happening::popped);
  ASSERT_EQ(pops.size(), foxes.size());
  for (int rank = 1; rank < 4; ++rank) EXPECT_EQ(pops[rank].tick - pops[rank - 1].tick, ticks_per_beat);
  EXPECT_EQ(bowl.drawn(), std::vector{penguins[0]});
  bowl.rest();
  EXPECT_EQ(count_bits(free_slots(bowl.scene().heap)), slot_count);
}

TEST(LinkKeys, TheyStepToAToyAndThroughAChain) {
  Bowl bowl(set_bowl());
  // The cursor starts on the toy nearest the middle, just above the foxes.
  bowl.tap({Button::down});
  for (int press = 0; press < 3 && bowl.scene().hand.cursor != foxes[0]; ++press) bowl.tap({Button::left});
  ASSERT_EQ(bowl.scene().hand.cursor, foxes[0]);
  bowl.tap({Button::select, Button::right, Button::right, Button::right, Button::right});
  EXPECT_EQ(bowl.drawn(), foxes);
  bowl.tap({Button::left, Button::cancel});
  EXPECT_EQ(bowl.drawn().size(), 2);
  bowl.tap({Button::right, Button::select});
  EXPECT_EQ(bowl.scene().earned.score, chain_points(3));
  EXPECT_TRUE(bowl.scene().heap[bowl.scene().hand.cursor].is_free());
}

TEST(LinkKeys, TheyTakeOverADragThatNeverEnded) {
  Bowl bowl(set_bowl());
  bowl.drag_through({foxes[0], foxes[1]});
  bowl.tap({Button::right, Button::select});
  EXPECT_EQ(bowl.scene().earned.score, chain_points(3));
}

TEST(LinkKeys, TwoToysOnOneSideHaveAKeyEach) {
  Scene scene;
  scene.heap = heap_from(R"({"rows": ["..R", ".R..", "..R"]})");
  scene.heap[1].place = {-50, scene.heap[1].place.y};
  scene.heap[0].place = scene.heap[1].place + Point{90, -55};
  scene.heap[2].place = scene.heap[1].place + Point{90, 50};
  scene.hand.chain = {1};
  EXPECT_EQ(key_steps(scene), (std::array{no_slot, 2, 0, no_slot}));
}

TEST(LinkKeys, TheCursorCanReachEveryToy) {
  for (int seed = 0; seed < 8; ++seed) {
    const Heap heap = BowlBoard({}, {}, seed).scene().heap;
    Slots reached = only(0);
    for (Slots before = 0; std::exchange(before, reached) != reached;) {
      for_each_slot(before, [&](int slot) {
        for (int key = 0; key < direction_count; ++key) {
          if (const int next = toy_towards(heap, slot, static_cast<Direction>(key)); next != no_slot)
            reached |= only(next);
        }
      });
    }
    EXPECT_EQ(count_bits(reached), slot_count) << "seed " << seed;
  }
}

TEST(LinkPlay, SevenLeaveABombWhichATapSetsOff) {
  Bowl bowl(set_bowl());
  bowl.clear(penguins);
  bowl.rest();
  const Scene before = bowl.scene();
  ASSERT_EQ(before.heap[penguins.back()].kind, Kind::bomb);
  bowl.click(bowl.place_of(penguins.back()));
  EXPECT_EQ(bowl.scene().earned.bombs, 1);
  EXPECT_GE(bowl.scene().earned.cleared, before.earned.cleared + 4);
  bowl.rest();
  EXPECT_EQ(bomb_count(bowl.scene().heap), 0);
}

TEST(LinkPlay, ABigToyCountsAsFiveAndATimeBombAddsTime) {
  Bowl bowl(R"({"toys": [{"kind": "owl", "x": 0, "y": 370, "big": true}, {"kind": "owl", "x": 130, "y": 370},
                         {"kind": "owl", "x": -130, "y": 370}, {"kind": "time_bomb", "x": -350, "y": 150}]})");
  bowl.click(bowl.place_of(3));
  EXPECT_EQ(bowl.scene().ticks_left, round_ticks - 1 + time_bomb_ticks);
  bowl.clear({1, 0, 2});
  EXPECT_EQ(bowl.scene().earned.score, chain_points(7));
  EXPECT_EQ(bomb_count(bowl.scene().heap), 1);
}

TEST(LinkPlay, AComboGoesOnOnlyWhileChainsFollowQuickly) {
  for (const int pause : {0, combo_length}) {
    Bowl bowl(set_bowl());
    bowl.clear(foxes);
    bowl.run(pause);
    bowl.clear({penguins[2], penguins[3], penguins[4]});
    EXPECT_EQ(bowl.scene().earned.score, chain_points(4) + (pause == 0 ? 459 : 450));
  }
}

TEST(LinkPlay, AComboWaitsForALongChain) {
  Bowl bowl(set_bowl(R"({"combo": 4, "combo_ticks": 10})"));
  bowl.drag_through(foxes);
  bowl.run(combo_length);
  bowl.let_go();
  EXPECT_EQ(bowl.scene().earned.combo, 5);
}

TEST(LinkPlay, AFeverAddsFiveSecondsAndTriplesPointsForTen) {
  Bowl bowl(set_bowl(R"({"heat": 26})"));
  bowl.clear(foxes);
  EXPECT_EQ(bowl.scene().ticks_left + bowl.scene().ticks, 65 * ticks_per_second);
  const int start = bowl.live.match().tick();
  bowl.clear({penguins[2], penguins[3], penguins[4]});
  EXPECT_EQ(bowl.scene().earned.score, chain_points(4) + 3 * 459);
  EXPECT_EQ(bowl.events_in(fever_length, Happening::fever_ended).at(0).tick - start + 1, 10 * ticks_per_second);
}

TEST(LinkSkills, OnlyItsOwnKindChargesACharacter) {
  Bowl bowl(set_bowl(R"({"charge": 10})"));
  bowl.drag_through(penguins);
  bowl.let_go();
  bowl.click(skill_button.centre);
  EXPECT_EQ(bowl.scene().earned.charge, 10);
  bowl.clear(foxes);
  EXPECT_TRUE(bowl.scene().is_charged());
  bowl.click(skill_button.centre);
  EXPECT_EQ(bowl.scene().earned.charge, 0);
}

TEST(LinkSkills, EachCharacterHasItsOwn) {
  const auto after_skill = [](Kind character) {
    Bowl bowl(set_bowl(R"({"charge": 99})"), "timed", character);
    bowl.tap({Button::skill});
    EXPECT_EQ(bowl.scene().earned.charge, 0);
    return bowl.scene();
  };
  const Scene fox = after_skill(Kind::fox);
  EXPECT_FALSE(fox.heap[24].is_free());
  EXPECT_TRUE(fox.heap[44].is_free());
  const Scene penguin = after_skill(Kind::penguin);
  EXPECT_EQ(free_slots(penguin.heap), only(28) - 1);
  EXPECT_EQ(penguin.earned.score, 17 * points_per_blasted_toy);
  EXPECT_EQ(count_of(after_skill(Kind::frog), Kind::frog), 22);
  EXPECT_GE(after_skill(Kind::owl).links().best().size(), 10);
  EXPECT_EQ(count_of(after_skill(Kind::chick), Kind::bomb), 2);
}

TEST(LinkFan, ItStirsTheBowl) {
  Bowl bowl("");
  const Heap before = bowl.scene().heap;
  bowl.click(fan_button.centre);
  bowl.rest();
  int moved = 0;
  for (int slot = 0; slot < slot_count; ++slot) moved += before[slot].disc().holds(bowl.place_of(slot)) ? 0 : 1;
  EXPECT_GT(moved, slot_count * 2 / 3);
}

TEST(LinkFan, ItBlowsByItselfOnlyWhenNoChainIsLeft) {
  Bowl dry(R"({"rows": ["RBGPYR", "GPYRBGP", "YRBGPYRB", "PYRBGPY", "RBGPYRBG", "RBGPY", "PYRB"]})");
  ASSERT_FALSE(dry.scene().links().has_chain());
  EXPECT_EQ(dry.events_in(ticks_per_second, Happening::fanned).size(), 1);
  dry.rest();
  EXPECT_TRUE(dry.scene().links().has_chain());
  EXPECT_TRUE(Bowl(set_bowl()).events_in(5 * ticks_per_second, Happening::fanned).empty());
}

TEST(LinkPlay, WhenTimeIsUpTheChainInHandCountsAndBombsGoOff) {
  Bowl bowl(set_bowl());
  bowl.drag_through(penguins);
  bowl.run(round_ticks - bowl.scene().ticks - 1);
  EXPECT_EQ(bowl.scene().earned.score, 0);
  bowl.run(1);
  EXPECT_EQ(bowl.scene().earned.score, chain_points(7));
  bowl.finish();
  EXPECT_EQ(bowl.scene().earned.bombs, 1);
  EXPECT_GT(bowl.scene().earned.score, chain_points(7));
}

TEST(LinkPlay, TheUntimedModeGoesOnAndARaceDealsBothTheSame) {
  Bowl untimed("", "untimed");
  untimed.run(2 * round_ticks);
  EXPECT_TRUE(untimed.live.match().in_play(0));

  Bowl race("", "duel");
  for (const int seat : {0, 1}) race.live.push(seat, {Input::Kind::press, static_cast<int>(Button::fan)});
  race.run(100);
  EXPECT_EQ(Hasher().add(race.scene(0)).value(), Hasher().add(race.scene(1)).value());
}

// No toy may sink when the world is built anew, whether it is fixed or not.
TEST(LinkPhysics, TheHeapComesToRestAndAKeyframeDoesNotShakeIt) {
  Bowl bowl("", "untimed");
  bowl.tap({Button::fan});
  EXPECT_LT(bowl.rest(), 5 * ticks_per_second);
  Heap heap = bowl.scene().heap;
  bowl.run(100);
  for (int slot = 0; slot < slot_count; ++slot) EXPECT_EQ(bowl.place_of(slot), heap[slot].place);

  Physics physics;
  for (int slot = 0; slot < slot_count; ++slot) physics.place(slot, heap[slot]);
  const auto stay_awake = [&](int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      physics.step(heap);
      Physics::Snapshot snapshot = physics.save();
      if (snapshot.steps > 0) continue;
      for (Physics::Body& body : snapshot.bodies) body.still_steps = 0;
      physics.load(snapshot);
    }
  };
  stay_awake(600);
  const Heap calm = heap;
  for (int tick = 0; tick < 60; ++tick) {
    stay_awake(1);
    for (int slot = 0; slot < slot_count; ++slot) ASSERT_TRUE((heap[slot].place - calm[slot].place).is_within(2));
  }
}

TEST(LinkCpu, ARoundKeepsEveryRuleAndEachLevelOutscoresTheOneBelow) {
  int weaker_score = 0;
  for (const Bot& bot : bots()) {
    const Findings found = inspect_trial({7, bot, Kind::penguin});
    EXPECT_STREQ(found.fault, nullptr) << bot.id;
    EXPECT_LT(found.ticks_to_rest, 5 * ticks_per_second) << bot.id;
    EXPECT_LT(found.most_ticks_without_chain, 10 * ticks_per_second) << bot.id;
    EXPECT_GT(found.standing.score, std::exchange(weaker_score, found.standing.score)) << bot.id;
  }
}

TEST(LinkLessons, EachShowsWhatItTells) {
  const std::vector<Lesson>& lessons = find_game(catalogue(), "link").lessons;
  std::vector<Scene> ends;
  for (const Lesson& lesson : lessons) {
    Bowl bowl{std::string(lesson.position)};
    bowl.live.set_driver(0, make_scripted_driver(lesson.moves, {45, 16}));
    bowl.run(10 * ticks_per_second);
    EXPECT_EQ(bowl.scene().moves, lesson.moves.size()) << lesson.title.english;
    ends.push_back(bowl.scene());
  }
  ASSERT_EQ(ends.size(), 4);
  EXPECT_EQ(ends[0].earned.cleared, 9);
  EXPECT_EQ(ends[1].earned.bombs, 1);
  EXPECT_EQ(ends[2].earned.fevers, 1);
  EXPECT_EQ(ends[2].earned.best_combo, 2);
  EXPECT_GT(ends[3].earned.cleared, 15);
}

}  // namespace
}  // namespace ochi::link
