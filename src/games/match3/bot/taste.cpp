#include "games/match3/bot/taste.hpp"

namespace ochi::match3 {
namespace {

Taste taste_of(const Referee& /*referee*/, const Weights& weights) {
  return {.points = weights.points, .special = weights.special, .cube = weights.cube};
}

Taste taste_of(const Classic& /*classic*/, const Weights& weights) {
  return {.points = weights.points,
          .dead_board = 10 * weights.classic_dead_board,
          .special = weights.special,
          .cube = weights.classic_cube};
}

Taste taste_of(const Timed& /*timed*/, const Weights& weights) {
  return {.points = weights.timed_points,
          .gem = weights.timed_gem,
          .blocker = weights.timed_blocker,
          .special = weights.timed_special,
          .cube = weights.timed_cube};
}

Taste taste_of(const Poker& /*poker*/, const Weights& weights) {
  return {.points = weights.poker_points, .special = weights.poker_special, .cube = weights.poker_cube};
}

Taste taste_of(const Versus& versus, const Weights& weights) {
  return {.points = weights.versus_points,
          .blocker = versus.stones.waiting() > 4 ? weights.versus_blocker_when_pressed : weights.versus_blocker,
          .attack = weights.versus_attack,
          .special = weights.versus_special,
          .cube = weights.versus_cube};
}

Taste taste_of(const Raid& raid, const Weights& weights) {
  Taste taste{.points = weights.raid_points,
              .gem = weights.raid_gem,
              .blocker = weights.raid_blocker,
              .special = weights.raid_special,
              .cube = weights.raid_cube};
  taste.of_kind[raid.raider().weakness - 1] = weights.raid_weakness;
  taste.needed[raid.raider().weakness - 1] = cell_count;
  return taste;
}

Taste taste_of(const Zoo& zoo, const Weights& weights) {
  Taste taste{.points = weights.zoo_points, .gem = weights.zoo_gem, .special = weights.special, .cube = weights.cube};
  for (int index = 0; index < kind_count; ++index) {
    const bool is_lucky = index + 1 == zoo.lucky;
    const int lacking = std::max(zoo.quota() - zoo.caught[index], 0);
    taste.needed[index] = is_lucky ? cell_count : lacking;
    taste.of_kind[index] = (lacking > 0 ? weights.zoo_wanted + weights.zoo_lacking * lacking / zoo.quota() : 0) +
                           (is_lucky ? weights.zoo_lucky : 0);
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

Taste taste_in(const Scene& scene, const Weights& weights) {
  return scene.ask([&](const auto& rules) { return taste_of(rules, weights); });
}

}  // namespace ochi::match3
