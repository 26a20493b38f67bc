#include "games/match3/referees/raid.hpp"

namespace ochi::match3 {

int Raid::damage_of(const Field& field, const Clear& clear, int round) const {
  const int gems =
      std::popcount(clear.gone & ~field.blockers()) + std::popcount(clear.gone & field.of_kind(raider().weakness));
  return std::max((gems + 2 * std::min(clear.worth - 1, 4)) * (round + 1) / 2 - raider().armour, 1);
}

void Raid::on_tick(const Context& context) {
  stones.tick(context, most_blockers);
  if (pause > 0) {
    --pause;
  } else if (health > 0 && enemy_health() > 0) {
    ++wind_up;
    if (wind_up >= next_strike().seconds * ticks_per_second) strike(context);
  }
}

void Raid::strike(const Context& context) {
  const auto [kind, power, seconds] = next_strike();
  strikes_made = (strikes_made + 1) % raider().strikes.size();
  wind_up = 0;
  context.report(Happening::struck, {1});
  if (kind == Strike::Kind::hit) {
    health = std::max(health - power, 0);
    context.report(Happening::hurt, {0, power});
    if (health == 0) context.report(Happening::defeated, {0});
  } else if (kind == Strike::Kind::heal) {
    context.report(Happening::healed, {1, std::min(power, enemy_wounds)});
    enemy_wounds = std::max(enemy_wounds - power, 0);
  } else {
    stones.add(context, power, kind == Strike::Kind::stones ? Form::blocker : Form::hard_blocker);
    // Its own timer was the warning.
    stones.ticks_left = 0;
  }
}

void Raid::on_clear(const Context& context, const Popped& popped) {
  if (health == 0 || enemy_health() == 0) return;
  const int damage = damage_of(popped.field, popped.clear, popped.round);
  enemy_wounds = std::min(enemy_wounds + damage, raider().health);
  if (damage >= heavy_blow) wind_up = std::max(wind_up - knock_back_ticks, 0);
  context.report(Happening::struck, {0});
  context.report(Happening::hurt, {1, damage});
  if (enemy_health() > 0) return;
  context.report(Happening::defeated, {1});
  context.tallies[0].earn(50 * health * (enemy + 1));
  pause = interlude_ticks;
}

void Raid::on_rest(const Context& context) {
  if (health == 0) return context.lose();
  if (enemy_health() > 0 || pause > 0) return;
  if (fights_won() == std::ssize(raiders())) {
    context.states[0] = Standing::State::finished;
    return;
  }
  context.report(Happening::fight_began);
  context.report(Happening::healed, {0, std::min(rest_healing, full_health - health)});
  Raid next;
  next.health = std::min(health + rest_healing, full_health);
  next.enemy = enemy + 1;
  *this = next;
}

void Raid::list(Entries& entries) {
  entries.number("health", health, 0, full_health);
  entries.number("enemy", enemy, 0, static_cast<int>(raiders().size()) - 1);
  entries.number("enemy_wounds", enemy_wounds, 0, 9999);
  entries.number("strikes_made", strikes_made, 0, 99);
  entries.number("wind_up", wind_up, 0, 9999);
  entries.number("pause", pause, 0, interlude_ticks);
  entries.part("blockers", stones);
}

}  // namespace ochi::match3
