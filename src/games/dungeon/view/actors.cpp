#include "games/dungeon/view/actors.hpp"

#include <utility>

#include "games/dungeon/view/layout.hpp"

namespace ochi::dungeon {
namespace {

constexpr float strike_seconds = 0.26F;
constexpr float hurt_seconds = 0.34F;
/// A blow lands this long after it starts, and is answered after the next.
constexpr float impact_delay = 0.06F;
constexpr float answer_delay = 0.12F;

float share_of(float since, float length) { return since < 0 ? 1 : unit(since / length); }

void turn_towards(Actor& actor, Vec way) {
  if (way.x != 0) actor.faces_left = way.x < 0;
}

void start_strike(Actor& actor, Vec way, float delay) {
  turn_towards(actor, way);
  actor.heading = way * (1 / std::max(way.length(), 1.0F));
  actor.since_strike = -delay;
}

}  // namespace

void Actor::advance(float seconds) {
  offset = approach(offset, Vec{}, offset.length() > 2 ? 11 : 20, seconds);
  for (float* since : {&since_strike, &since_hurt, &since_landing, &since_birth}) {
    *since = std::min(*since + seconds, long_ago);
  }
}

Vec Actor::shift() const {
  const float lunge = std::sin(pi * ease_out(share_of(since_strike, strike_seconds)));
  return offset + Vec{0.08F * heading.x, 0.34F * heading.y} * lunge;
}

Vec Actor::scale() const {
  const float zoom = mix(0.3F, 1.0F, ease_out_back(progress(since_birth, 0, 0.25F)));
  const float squash = 0.12F * std::sin(pi * share_of(since_landing, 0.2F));
  return Vec{1 + squash / 2, 1 - squash} * zoom;
}

figures::Stance Actor::stance(float time, bool calm) const {
  return {.time = time,
          .strike = share_of(since_strike, strike_seconds),
          .hurt = share_of(since_hurt, hurt_seconds),
          // Backward, so that it rises out of nothing.
          .fallen = 1 - progress(since_birth, -0.01F, 0.25F),
          .faces_left = faces_left,
          .calm = calm || since_birth < 0.25F};
}

void Actors::react(const Event& event) {
  const int first = event.values[0];
  const int second = event.values[1];
  const auto way = [&] { return place_of(Cell::at(second)) - place_of(Cell::at(first)); };
  switch (static_cast<Happening>(event.kind)) {
    case Happening::slipped:
      things_[first] = std::exchange(things_[second], {});
      things_[first].offset = things_[first].offset + way();
      [[fallthrough]];
    case Happening::stepped:
      hero_.offset = hero_.offset - way();
      return turn_towards(hero_, way());
    case Happening::lunged:
      return start_strike(hero_, way(), 0);
    case Happening::used_skill:
      return start_strike(hero_, {}, 0);
    case Happening::waited:
      hero_.since_landing = 0;
      return;
    case Happening::moved:
      things_[second] = std::exchange(things_[first], {});
      things_[second].offset = things_[second].offset - way();
      return;
    case Happening::landed:
      things_[first].since_landing = -0.08F;
      return;
    case Happening::dropped:
      things_[first] = {.offset = {0, static_cast<float>(Cell::at(first).y - side)}, .heading = {}};
      return;
    case Happening::appeared:
      things_[first] = {};
      things_[first].since_birth = 0;
      return;
    case Happening::wounded:
      things_[first].since_hurt = -impact_delay;
      return;
    case Happening::slew:
    case Happening::dug:
    case Happening::took:
    case Happening::crushed:
      return remains_.push_back({static_cast<Kind>(second), Cell::at(first), std::exchange(things_[first], {})});
    case Happening::attacked:
    case Happening::hexed:
      return start_strike(things_[first], way(), answer_delay);
    case Happening::threw_fire:
    case Happening::boss_reared:
      return start_strike(things_[first], {}, 0);
    case Happening::hurt:
      hero_.since_hurt = -answer_delay - impact_delay;
      return;
    case Happening::entered:
      *this = {};
      hero_.offset = {0, -4};
      for (int i = 0; i < cell_count; ++i) things_[i].since_birth = -0.012F * static_cast<float>(i);
      return;
    default:
      return;
  }
}

void Actors::advance(float seconds) {
  hero_.advance(seconds);
  for (Actor& thing : things_) thing.advance(seconds);
  for (Remains& each : remains_) {
    each.age += seconds;
    each.actor.advance(seconds);
  }
  std::erase_if(remains_, [](const Remains& each) { return each.age >= Remains::seconds; });
}

}  // namespace ochi::dungeon
