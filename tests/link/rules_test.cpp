#include "games/link/rules/blast.hpp"
#include "games/link/rules/bowl.hpp"
#include "games/link/rules/scoring.hpp"
#include "link/support.hpp"

namespace ochi::link {
namespace {

Heap heap_of(std::initializer_list<Toy> toys) {
  Heap heap{};
  std::ranges::copy(toys, heap.begin());
  return heap;
}

bool first_two_link(const Heap& heap, Reach reach = {}) { return has(Links(heap, reach).after({0}), 1); }

TEST(LinkRules, AToyReachesThreePointTwoRadiiAndABigOneAsFarFromItsSkin) {
  const Toy fox{Kind::fox};
  EXPECT_TRUE(first_two_link(heap_of({fox, {Kind::fox, false, {160, 0}}})));
  EXPECT_FALSE(first_two_link(heap_of({fox, {Kind::fox, false, {161, 0}}})));
  EXPECT_TRUE(first_two_link(heap_of({fox, {Kind::fox, true, {0, 186}}})));
  EXPECT_FALSE(first_two_link(heap_of({fox, {Kind::fox, true, {0, 187}}})));
  EXPECT_FALSE(first_two_link(heap_of({fox, {Kind::owl, false, {100, 0}}})));
  EXPECT_FALSE(first_two_link(heap_of({{Kind::bomb}, {Kind::bomb, false, {100, 0}}})));
}

TEST(LinkRules, AnotherKindInBetweenPartsTwoToys) {
  const auto with_third = [](Toy third) { return heap_of({{Kind::fox}, {Kind::fox, false, {158, 0}}, third}); };
  EXPECT_FALSE(first_two_link(with_third({Kind::owl, false, {79, 62}})));
  EXPECT_FALSE(first_two_link(with_third({Kind::bomb, false, {79, 62}})));
  EXPECT_TRUE(first_two_link(with_third({Kind::owl, false, {79, 70}})));
  EXPECT_TRUE(first_two_link(with_third({Kind::fox, false, {79, 62}})));
  EXPECT_TRUE(first_two_link(with_third({.kind = Kind::owl, .place = {79, 62}, .fuse = 2})));
  EXPECT_TRUE(first_two_link(with_third({Kind::owl, false, {79, 62}}), far_reach));
}

int best_worth_by_trying_all(const Heap& heap, const Links& links, const Chain& chain) {
  int best = chain.size() >= shortest_chain ? worth_of(heap, slots_of(chain)) : 0;
  for_each_slot(links.after(chain), [&](int slot) {
    Chain longer = chain;
    longer.push_back(slot);
    best = std::max(best, best_worth_by_trying_all(heap, links, longer));
  });
  return best;
}

TEST(LinkRules, TheSearchFindsTheBestChainThatThereIs) {
  Random random(1);
  Heap heap = heap_from(set_bowl());
  for (int sample = 0; sample < 200; ++sample) {
    for (Toy& toy : heap) {
      toy.kind = static_cast<Kind>(random.below(4 + sample % 2));
      toy.is_big = random.percent(3);
    }
    const Links links(heap, {});
    int right = 0;
    for (int slot = 0; slot < slot_count; ++slot)
      right = std::max(right, best_worth_by_trying_all(heap, links, {slot}));
    const Chain best = links.best();
    ASSERT_EQ(worth_of(heap, slots_of(best)), right) << "sample " << sample;
    ASSERT_EQ(links.has_chain(), right > 0);
    for (int length = 1; length < best.size(); ++length) {
      ASSERT_TRUE(has(links.after(first_part(best, length)), best[length]));
    }
  }
}

TEST(LinkRules, ABowlOfOneKindIsOneChain) {
  Heap heap = heap_from(set_bowl());
  for (Toy& toy : heap) toy.kind = Kind::frog;
  EXPECT_EQ(Links(heap, {}).best().size(), slot_count);
}

TEST(LinkRules, LongerChainsScoreMoreAToyAndLeaveBetterBombs) {
  EXPECT_EQ(chain_points(3), 450);
  for (int worth = 3; worth < 50; ++worth)
    EXPECT_GT(chain_points(worth + 1) * worth, chain_points(worth) * (worth + 1));
  EXPECT_EQ(with_bonuses(1000, 1, false), 1000);
  EXPECT_EQ(with_bonuses(1000, 11, true), 3600);
  EXPECT_EQ(with_bonuses(1000, most_points, false), 2000);
  EXPECT_EQ(bomb_for(6, true), Kind::none);
  EXPECT_EQ(bomb_for(7, true), Kind::bomb);
  EXPECT_EQ(bomb_for(9, true), Kind::time_bomb);
  EXPECT_EQ(bomb_for(9, false), Kind::score_bomb);
  EXPECT_EQ(bomb_for(12, true), Kind::score_bomb);
  EXPECT_EQ(bomb_for(15, true), Kind::grand_bomb);
}

TEST(LinkRules, ABlastSetsOffTheBombsThatItCatches) {
  const Heap heap = heap_of({{Kind::bomb},
                             {Kind::score_bomb, false, {180, 0}},
                             {Kind::fox, true, {-150, 0}},
                             {Kind::owl, false, {360, 0}},
                             {Kind::owl, false, {0, 200}}});
  const Blast blast = blast_of(heap, only(0));
  EXPECT_EQ(blast.bombs, only(0) | only(1));
  EXPECT_EQ(blast.toys, only(2) | only(3));
  EXPECT_EQ(blast.points, 2 * 6 * points_per_blasted_toy);
}

TEST(LinkRules, FaultsAreNamed) {
  EXPECT_STREQ(fault_in(heap_of({{Kind::fox, false, {0, 440}}})), "a toy is outside the bowl");
  EXPECT_STREQ(fault_in(heap_of({{Kind::fox, false, {340, -400}}})), "a toy is outside the bowl");
  EXPECT_STREQ(fault_in(heap_of({{.kind = Kind::fox, .place = {0, -400}}})), nullptr);
  EXPECT_STREQ(fault_in(heap_of({{.kind = Kind::fox, .place = {0, -400}, .is_inside = true}})),
               "a toy is outside the bowl");
  EXPECT_STREQ(fault_in(heap_of({{Kind::fox}, {Kind::owl, false, {50, 0}}})), "a toy is halfway into another");
  EXPECT_FALSE(is_held_up(heap_of({{Kind::fox, false, {0, 398}}, {Kind::fox, false, {0, 280}}})));
  EXPECT_TRUE(is_held_up(heap_of({{Kind::fox, false, {0, 398}}, {Kind::fox, false, {0, 298}}})));
}

}  // namespace
}  // namespace ochi::link
