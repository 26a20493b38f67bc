#include "games/match3/bot/campaign_choice.hpp"

namespace ochi::match3 {

int campaign_choice(const Quest& quest, Random& random) {
  if (quest.page == Quest::Page::heroes) return random.below(calling_count);
  Quest shopping = quest;
  shopping.page = Quest::Page::shop;
  std::uint32_t wanted = shopping.offer(0).open & ~(1U << Quest::leave_choice);
  constexpr int spare_lives = 2;
  if (quest.lives > spare_lives) wanted &= ~(1U << Quest::life_choice);
  if (quest.page == Quest::Page::shop) {
    return Offer::has(wanted, Quest::life_choice) ? Quest::life_choice
           : wanted != 0                          ? std::countr_zero(wanted)
                                                  : Quest::leave_choice;
  }
  return quest.page == Quest::Page::map && wanted != 0 ? Quest::shop_choice : std::countr_zero(quest.offer(0).open);
}

}  // namespace ochi::match3
