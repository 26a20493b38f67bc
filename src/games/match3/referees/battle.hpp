#pragma once

#include "games/match3/referees/fight.hpp"

namespace ochi::match3 {

/// A single duel between two seats, each a hero with all its spells.
struct Battle : Fight {
  static constexpr int hero_level = spell_levels.back();

  Battle() = default;
  Battle(std::array<int, 2> chosen, Random& luck) {
    begin(hero_build(chosen[0], hero_level, 0), hero_build(chosen[1], hero_level, 0));
    duel.active = luck.below(2);
  }

  void on_rest(const Context& context) {
    Fight::on_rest(context);
    if (is_done()) context.lose(duel.fighters[0].health == 0 ? 0 : 1);
  }
};

}  // namespace ochi::match3
