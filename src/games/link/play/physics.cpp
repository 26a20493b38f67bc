#include "games/link/play/physics.hpp"

#include <box2d/box2d.h>

#include <bit>
#include <cmath>
#include <vector>

#include "games/link/rules/bowl.hpp"

namespace ochi::link {
namespace {

// A small toy is a metre wide, the size that Box2D's tolerances are made for.
constexpr float points_per_metre = 100;
constexpr float step_seconds = 1.0F / ticks_per_second;
constexpr float gravity = 34;
constexpr float friction = 0.25F;
constexpr float bounciness = 0.18F;
/// Slower hits do not bounce, or the heap would take long to calm down.
constexpr float bouncing_speed = 4;
constexpr float drag = 0.4F;
constexpr float spin_drag = 4;
/// Two toys at this speed close in by less than a radius in a step, so none can pass through another or a wall.
constexpr float top_speed = 13;
constexpr int velocity_passes = 4;
constexpr int position_passes = 2;
constexpr std::uint16_t lid_category = 2;

constexpr int steps_per_keyframe = 12;
constexpr float still_speed = 0.12F;
constexpr float still_spin = 0.3F;
constexpr int steps_to_rest = 8;
/// Toys nearer than this, skin to skin, may lean on each other.
constexpr float leaning_gap = 0.03F;
/// A toy that is this much higher than another does not hold it up.
constexpr float clearly_higher = 0.45F;

b2Vec2 in_metres(Point point) {
  return {static_cast<float>(point.x) / points_per_metre, static_cast<float>(point.y) / points_per_metre};
}

bool is_under_lid(b2Vec2 place, int radius) { return place.y > in_metres({0, lid_level + radius}).y; }

int nearest_whole(float value) { return static_cast<int>(std::lround(value)); }

/// Names two bodies, or a body and a wall, alike in every world.
int pair_of(b2Contact& contact) {
  const auto side = [](b2Fixture* fixture, int wall) {
    return static_cast<int>(fixture->GetUserData().pointer) + wall;
  };
  const int one = side(contact.GetFixtureA(), contact.GetChildIndexA());
  const int other = side(contact.GetFixtureB(), contact.GetChildIndexB());
  return std::min(one, other) << 8 | std::max(one, other);
}

using Body = Physics::Body;

bool is_moving(const Body& body) { return body.radius > 0 && body.still_steps < steps_to_rest; }

bool leans_on(const Body& body, const Body& other) {
  const b2Vec2 way{other.state[0] - body.state[0], other.state[1] - body.state[1]};
  const float near = static_cast<float>(body.radius + other.radius) / points_per_metre + leaning_gap;
  return way.y > -clearly_higher && way.LengthSquared() < near * near;
}

/// Those that move, and all that lean on them. The others are made fixed, which spares the solver their contacts.
/// Box2D's own sleep cannot do that, since it takes a whole heap or none of it.
Slots loose_bodies(const std::array<Body, slot_count>& bodies) {
  Slots loose = 0;
  Slots fixed = 0;
  for (int slot = 0; slot < slot_count; ++slot) {
    if (bodies[slot].radius > 0) (is_moving(bodies[slot]) ? loose : fixed) |= only(slot);
  }
  for (Slots unseen = loose; unseen != 0;) {
    const Body& support = bodies[lowest_index(unseen)];
    unseen &= unseen - 1;
    for_each_slot(fixed & ~loose, [&](int slot) {
      if (!leans_on(bodies[slot], support)) return;
      loose |= only(slot);
      unseen |= only(slot);
    });
  }
  return loose;
}

}  // namespace

// Circles and unturned edges only: no result then depends on a library's sine.
class Physics::World {
 public:
  explicit World(const Snapshot& key) {
    // The sweep for fast bodies is slow, and `top_speed` makes it needless.
    world_.SetContinuousPhysics(false);
    world_.SetAllowSleeping(false);
    // Box2D scales old impulses by the length of the step before, so there must have been one.
    world_.Step(step_seconds, 0, 0);
    add_walls();
    const Slots loose = loose_bodies(key.bodies);
    for (int slot = 0; slot < slot_count; ++slot) {
      if (key.bodies[slot].radius > 0) add_body(slot, key.bodies[slot], has(loose, slot));
    }
    // A step of no time finds the contacts.
    world_.Step(0, 0, 0);
    for_each_touch([&](int pair, b2ManifoldPoint& point) {
      const Contact* old = std::ranges::lower_bound(key.contacts, pair, {}, &Contact::pair);
      if (old == key.contacts.end() || old->pair != pair) return;
      point.normalImpulse = old->impulses[0];
      point.tangentImpulse = old->impulses[1];
    });
  }

  /// Returns whether all is at rest.
  bool step() {
    std::array<b2Vec2, slot_count> places{};
    std::ranges::transform(bodies_, places.begin(),
                           [](b2Body* body) { return body ? body->GetWorldCenter() : b2Vec2_zero; });
    world_.Step(step_seconds, velocity_passes, position_passes);
    bool is_resting = true;
    for (int slot = 0; slot < slot_count; ++slot) {
      b2Body* body = bodies_[slot];
      if (!body) continue;
      const float speed = body->GetLinearVelocity().Length();
      if (speed > top_speed) body->SetLinearVelocity(top_speed / speed * body->GetLinearVelocity());
      // Not by its speed: Box2D parts toys that overlap without giving them any.
      const bool is_still = b2Distance(body->GetWorldCenter(), places[slot]) < still_speed * step_seconds &&
                            std::abs(body->GetAngularVelocity()) < still_spin;
      still_steps_[slot] = is_still ? std::min(still_steps_[slot] + 1, steps_to_rest) : 0;
      is_resting = is_resting && still_steps_[slot] == steps_to_rest;
    }
    return is_resting;
  }

  /// `start` is the slot's body in the keyframe.
  Body read(int slot, const Body& start) const {
    const b2Body* body = bodies_[slot];
    if (!body) return {};
    const b2Vec2 place = body->GetWorldCenter();
    const b2Vec2 velocity = body->GetLinearVelocity();
    return {start.radius,
            {place.x, place.y, velocity.x, velocity.y, body->GetAngularVelocity()},
            (start.angle + nearest_whole(body->GetAngle() * (full_turn / (2 * b2_pi)))) & (full_turn - 1),
            still_steps_[slot],
            start.is_inside || is_under_lid(place, start.radius)};
  }

  template <class Visit>
  void for_each_touch(Visit visit) {
    for (b2Contact* contact = world_.GetContactList(); contact; contact = contact->GetNext()) {
      if (contact->IsTouching()) visit(pair_of(*contact), contact->GetManifold()->points[0]);
    }
  }

 private:
  static void attach(b2Body& body, const b2Shape& shape, int number, b2Filter filter) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.filter = filter;
    fixture.density = 1;
    fixture.friction = friction;
    fixture.restitution = bounciness;
    fixture.restitutionThreshold = bouncing_speed;
    fixture.userData.pointer = number;
    body.CreateFixture(&fixture);
  }

  void add_walls() {
    std::vector<b2Vec2> corners;
    std::ranges::transform(bowl_outline(), std::back_inserter(corners), in_metres);
    b2ChainShape walls;
    walls.CreateLoop(corners.data(), static_cast<int>(corners.size()));
    b2EdgeShape lid;
    lid.SetTwoSided(in_metres({-bowl_lip.x, lid_level}), in_metres({bowl_lip.x, lid_level}));
    b2Filter lid_filter;
    lid_filter.categoryBits = lid_category;
    const b2BodyDef fixed;
    b2Body& bowl = *world_.CreateBody(&fixed);
    attach(bowl, lid, slot_count, lid_filter);
    attach(bowl, walls, slot_count + 1, {});
  }

  // It starts unturned: to a circle that is all the same, and the solver's many sines are cheapest near zero.
  void add_body(int slot, const Body& body, bool is_loose) {
    const auto [x, y, across, down, spin] = body.state;
    b2BodyDef toy;
    toy.position = {x, y};
    if (is_loose) {
      toy.type = b2_dynamicBody;
      toy.linearVelocity = {across, down};
      toy.angularVelocity = spin;
      toy.linearDamping = drag;
      toy.angularDamping = spin_drag;
    }
    still_steps_[slot] = body.still_steps;
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(body.radius) / points_per_metre;
    bodies_[slot] = world_.CreateBody(&toy);
    b2Filter filter;
    if (!body.is_inside) filter.maskBits ^= lid_category;
    attach(*bodies_[slot], circle, slot, filter);
  }

  b2World world_{{0, gravity}};
  std::array<b2Body*, slot_count> bodies_{};
  std::array<int, slot_count> still_steps_{};
};

Physics::Physics() {
  // The first contact of a process fills in a global table of Box2D's, with no lock. Here it has one.
  [[maybe_unused]] static const bool has_table = [] {
    Snapshot pair;
    pair.bodies[0].radius = pair.bodies[1].radius = toy_radius;
    const World touching(pair);
    return true;
  }();
}

Physics::~Physics() = default;

void Physics::take_keyframe() {
  if (!world_) return;
  for (int slot = 0; slot < slot_count; ++slot) key_.bodies[slot] = world_->read(slot, key_.bodies[slot]);
  key_.contacts.clear();
  world_->for_each_touch([&](int pair, const b2ManifoldPoint& point) {
    if (!key_.contacts.full()) key_.contacts.push_back({pair, {point.normalImpulse, point.tangentImpulse}});
  });
  std::ranges::sort(key_.contacts, {}, &Contact::pair);
  key_.steps = 0;
  world_.reset();
}

void Physics::place(int slot, const Toy& toy) {
  take_keyframe();
  for (Body& body : key_.bodies) {
    if (key_.bodies[slot].radius > 0 && leans_on(body, key_.bodies[slot])) body.still_steps = 0;
  }
  const b2Vec2 place = in_metres(toy.place);
  key_.bodies[slot] = {
      toy.exists() ? toy.radius() : 0, {place.x, place.y}, toy.angle, 0, is_under_lid(place, toy.radius())};
  throw_toy(slot, toy.motion);
}

void Physics::throw_toy(int slot, Point velocity) {
  take_keyframe();
  const b2Vec2 speed = float{ticks_per_second} * in_metres(velocity);
  key_.bodies[slot].state[2] = speed.x;
  key_.bodies[slot].state[3] = speed.y;
  key_.bodies[slot].still_steps = 0;
}

bool Physics::is_resting() const { return std::ranges::none_of(key_.bodies, is_moving); }

void Physics::step(Heap& heap) {
  if (is_resting()) {
    for (Toy& toy : heap) toy.motion = {};
    return;
  }
  if (!world_) world_ = std::make_unique<World>(key_);
  const bool has_stopped = world_->step();
  for (int slot = 0; slot < slot_count; ++slot) {
    Toy& toy = heap[slot];
    if (!toy.exists()) continue;
    const Body body = world_->read(slot, key_.bodies[slot]);
    const Point place{nearest_whole(body.state[0] * points_per_metre), nearest_whole(body.state[1] * points_per_metre)};
    toy.motion = place - toy.place;
    toy.place = place;
    toy.angle = body.angle;
    toy.is_inside = key_.bodies[slot].is_inside;
  }
  if (++key_.steps == steps_per_keyframe || has_stopped) take_keyframe();
}

void Physics::load(const Snapshot& snapshot) {
  key_ = snapshot;
  world_ = key_.steps > 0 ? std::make_unique<World>(key_) : nullptr;
  for (int step = 0; step < key_.steps; ++step) world_->step();
}

void Physics::hash_into(Hasher& hasher) const {
  // Adding zero makes the two zeros one.
  const auto add_all = [&](const auto& values) {
    for (const float value : values) hasher.add(std::bit_cast<std::uint32_t>(value + 0.0F));
  };
  for (const Body& body : key_.bodies) {
    hasher.add(body.radius, body.angle, body.still_steps, body.is_inside);
    add_all(body.state);
  }
  for (const Contact& contact : key_.contacts) {
    hasher.add(contact.pair);
    add_all(contact.impulses);
  }
  hasher.add(key_.steps);
}

}  // namespace ochi::link
