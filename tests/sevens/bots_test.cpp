#include "games/catalogue.hpp"
#include "games/sevens/bot/guess.hpp"
#include "games/sevens/bot/habits.hpp"
#include "games/sevens/bot/tempers.hpp"
#include "games/sevens/seen.hpp"
#include "sevens/support.hpp"

namespace ochi::sevens {
namespace {

Move choice_of(const Bot& bot, const Deal& deal, const History& history) {
  const int seat = deal.table().turn;
  const auto brain = bot.make_brain(9, 1);
  brain->begin({seat, std::make_unique<SeenTable>(Scene{knowledge_of(deal, history, seat), {}, {}}), {}});
  while (true) {
    if (const auto move = brain->think()) return *move;
  }
}

/// With the cards that the seat in turn cannot see dealt anew.
Deal redealt(const Deal& deal, Random& random) {
  Hands hands{};
  Cards hidden = 0;
  const Table& table = deal.table();
  for (int seat = 0; seat < table.seats; ++seat) {
    hands[seat] = seat == table.turn ? deal.hand(seat) : deal.hand(seat) & only(joker);
    hidden |= deal.hand(seat) & ~hands[seat];
  }
  for (int seat = 0; seat < table.seats; ++seat) {
    while (count(hands[seat]) < table.chairs[seat].cards) hands[seat] |= only(any_of(hidden & ~hands[seat], random));
    hidden &= ~hands[seat];
  }
  return {table, hands};
}

TEST(SevensBots, AChoiceIsLegalAndDoesNotChangeWithTheHiddenHands) {
  Random random(1);
  int different_deals = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const House house{3, true, trial % 5 == 1, trial % 3 == 1, trial % 7 == 1, trial % 2 == 1};
    const int seats = fewest_players + trial % 4;
    Deal deal(house, seats, shuffled_hands(house, seats, random));
    History history;
    for (int turn = 0; turn < trial && !deal.table().is_over(); ++turn) {
      play_and_record(deal, history, random_move(deal.table(), deal.hand_in_turn(), random));
    }
    if (deal.table().is_over()) continue;
    const Deal other = redealt(deal, random);
    ASSERT_STREQ(other.broken_invariant(), nullptr);
    different_deals += Hasher().add(deal).value() != Hasher().add(other).value() ? 1 : 0;
    for (const Bot& bot : find_game(catalogue(), "sevens").bots) {
      const Move move = choice_of(bot, deal, history);
      EXPECT_TRUE(deal.table().allows(move, deal.hand_in_turn())) << bot.id;
      EXPECT_EQ(choice_of(bot, other, history), move) << bot.id;
    }
  }
  EXPECT_GT(different_deals, 30);
}

TEST(SevensBots, GuessesFitWhatWasSeen) {
  Random random(2);
  for (int trial = 0; trial < 12; ++trial) {
    const House house{.joker_takes_partner = trial % 2 == 0};
    Deal deal(house, 4, shuffled_hands(house, 4, random));
    for (History history; !deal.table().is_over();) {
      const Guess guess(knowledge_of(deal, history, deal.table().turn), random);
      ASSERT_STREQ(Deal(deal.table(), guess.hands()).broken_invariant(), nullptr);
      ASSERT_EQ(guess.hands()[deal.table().turn], deal.hand_in_turn());
      play_and_record(deal, history, random.pick(deal.table().moves(deal.hand_in_turn())));
    }
  }
}

TEST(SevensBots, APassSuggestsThatTheOpenCardsAreElsewhere) {
  Deal deal = deal_of({"D3 D2", "S9 ST SJ", "H8 S8 SQ SK"});
  History history;
  for (const Move move : {card("D3"), pass, card("H8")}) play_and_record(deal, history, move);
  Random random(3);
  Guess guess(knowledge_of(deal, history, 0), random);
  int with_passer = 0;
  for (int sample = 0; sample < 1000; ++sample) {
    guess.shift(random);
    with_passer += has(guess.hands()[1], card("S8")) ? 1 : 0;
  }
  EXPECT_LT(with_passer, 150) << "by the counts alone it would be 500";
}

struct Habits {
  int chosen_passes = 0;
  int chosen_jokers = 0;
  int firsts = 0;
};

Habits habits_of(const Temper& temper) {
  Habits habits;
  for (int number = 0; number < 600; ++number) {
    Random random(4, number);
    Deal deal({}, 4, shuffled_hands({}, 4, random));
    const Table& table = deal.table();
    while (table.chairs[0].is_playing()) {
      const Cards hand = deal.hand_in_turn();
      const Move move = table.turn == 0 ? tactical_move(table, hand, temper) : blocker_move(table, hand, random);
      if (table.turn == 0 && !is_plain(move) && table.playable(hand) != 0) {
        ++(move == pass ? habits.chosen_passes : habits.chosen_jokers);
      }
      deal.play(move);
    }
    habits.firsts += table.chairs[0].place == 1 ? 1 : 0;
  }
  return habits;
}

TEST(SevensBots, PersonalitiesShowInPlay) {
  const Habits plain = habits_of(tempers::tactician);
  const Habits bold = habits_of(tempers::bold);
  const Habits cautious = habits_of(tempers::cautious);
  const Habits spiteful = habits_of(tempers::spiteful);
  EXPECT_EQ(bold.chosen_passes, 0);
  EXPECT_GT(bold.chosen_jokers, plain.chosen_jokers);
  EXPECT_EQ(cautious.chosen_passes + cautious.chosen_jokers, 0);
  EXPECT_GT(spiteful.chosen_passes, plain.chosen_passes * 5 / 4);
  EXPECT_GT(plain.firsts, 240) << "an equal of three blockers would have 150";
}

}  // namespace
}  // namespace ochi::sevens
