#include "games/match3/bot/taste.hpp"

namespace ochi::match3 {
namespace {

Taste taste_of(const Referee& /*referee*/) { return {}; }
Taste taste_of(const Classic& /*classic*/) { return {.dead_board = 30'000, .cube = 2500}; }
Taste taste_of(const Timed& /*timed*/) { return {.points = 40, .gem = 50, .blocker = 40, .special = 350, .cube = 400}; }
Taste taste_of(const Poker& /*poker*/) { return {.points = 50, .special = 1500, .cube = 3000}; }

Taste taste_of(const Versus& versus) {
  return {.points = 10, .blocker = versus.stones.waiting() > 4 ? 160 : 120, .attack = 100, .special = 350, .cube = 400};
}

Taste taste_of(const Raid& raid) {
  Taste taste{.points = 50, .gem = 30, .blocker = 30, .special = 300, .cube = 400};
  taste.of_kind[raid.raider().weakness - 1] = 30;
  taste.needed[raid.raider().weakness - 1] = cell_count;
  return taste;
}

Taste taste_of(const Zoo& zoo) {
  Taste taste{.points = 60, .gem = 30};
  for (int index = 0; index < kind_count; ++index) {
    const bool is_lucky = index + 1 == zoo.lucky;
    const int lacking = std::max(zoo.quota() - zoo.caught[index], 0);
    taste.needed[index] = is_lucky ? cell_count : lacking;
    taste.of_kind[index] = (lacking > 0 ? 40 + 60 * lacking / zoo.quota() : 0) + (is_lucky ? 20 : 0);
  }
  return taste;
}

}  // namespace

int Taste::of_clear(const Field& field, const Clear& clear, int round) const {
  int value = points * clear.worth * round + attack * attack_of(clear, round);
  if (gem != 0) value += gem * std::popcount(clear.gone & field.coloured());
  if (field.blockers() != 0) {
    value += blocker * (2 * std::popcount(clear.gone & field.blockers()) + std::popcount(clear.cracked)) / 2;
  }
  for (int index = 0; index < kind_count; ++index) {
    if (needed[index] > 0)
      value += of_kind[index] * std::min(std::popcount(clear.gone & field.of_kind(index + 1)), needed[index]);
  }
  return value;
}

int Taste::of_specials(const Field& field) const {
  return special * std::popcount(field.powered()) + cube * std::popcount(field.cubes());
}

Taste taste_in(const Scene& scene) {
  return scene.ask([](const auto& rules) { return taste_of(rules); });
}

}  // namespace ochi::match3
