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
constexpr int velocity_passes = 3;
constexpr int position_passes = 2;

constexpr int steps_per_keyframe = 12;
constexpr float still_speed = 0.12F;
constexpr float still_spin = 0.3F;
constexpr int steps_to_rest = 8;

b2Vec2 in_metres(Point point) {
  return {static_cast<float>(point.x) / points_per_metre, static_cast<float>(point.y) / points_per_metre};
}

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
    for (int slot = 0; slot < slot_count; ++slot) {
      if (key.bodies[slot].radius > 0) add_body(slot, key.bodies[slot]);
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

  /// Returns whether all is still.
  bool step() {
    world_.Step(step_seconds, velocity_passes, position_passes);
    bool is_still = true;
    for (b2Body* body : bodies_) {
      if (!body) continue;
      const float speed = body->GetLinearVelocity().Length();
      if (speed > top_speed) body->SetLinearVelocity(top_speed / speed * body->GetLinearVelocity());
      is_still = is_still && speed < still_speed && std::abs(body->GetAngularVelocity()) < still_spin;
    }
    return is_still;
  }

  /// `start` is the slot's body in the keyframe.
  Body read(int slot, const Body& start) const {
    const b2Body* body = bodies_[slot];
    if (!body) return {};
    const b2Vec2 place = body->GetWorldCenter();
    const b2Vec2 velocity = body->GetLinearVelocity();
    return {start.radius,
            {place.x, place.y, velocity.x, velocity.y, body->GetAngularVelocity()},
            (start.angle + nearest_whole(body->GetAngle() * (full_turn / (2 * b2_pi)))) & (full_turn - 1)};
  }

  template <class Visit>
  void for_each_touch(Visit visit) {
    for (b2Contact* contact = world_.GetContactList(); contact; contact = contact->GetNext()) {
      if (contact->IsTouching()) visit(pair_of(*contact), contact->GetManifold()->points[0]);
    }
  }

 private:
  static void attach(b2Body& body, const b2Shape& shape, int number) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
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
    const b2BodyDef fixed;
    attach(*world_.CreateBody(&fixed), walls, slot_count);
  }

  // It starts unturned: to a circle that is all the same, and the solver's many sines are cheapest near zero.
  void add_body(int slot, const Body& body) {
    const auto [x, y, across, down, spin] = body.state;
    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.position = {x, y};
    moving.linearVelocity = {across, down};
    moving.angularVelocity = spin;
    moving.linearDamping = drag;
    moving.angularDamping = spin_drag;
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(body.radius) / points_per_metre;
    bodies_[slot] = world_.CreateBody(&moving);
    attach(*bodies_[slot], circle, slot);
  }

  b2World world_{{0, gravity}};
  std::array<b2Body*, slot_count> bodies_{};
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

void Physics::wake() {
  take_keyframe();
  key_.still_steps = 0;
}

void Physics::place(int slot, const Toy& toy) {
  wake();
  const b2Vec2 place = in_metres(toy.place);
  key_.bodies[slot] = {toy.exists() ? toy.radius() : 0, {place.x, place.y}, toy.angle};
  throw_toy(slot, toy.motion);
}

void Physics::throw_toy(int slot, Point velocity) {
  wake();
  const b2Vec2 speed = float{ticks_per_second} * in_metres(velocity);
  key_.bodies[slot].state[2] = speed.x;
  key_.bodies[slot].state[3] = speed.y;
}

bool Physics::is_resting() const { return key_.still_steps >= steps_to_rest; }

void Physics::step(Heap& heap) {
  if (is_resting()) {
    for (Toy& toy : heap) toy.motion = {};
    return;
  }
  if (!world_) world_ = std::make_unique<World>(key_);
  key_.still_steps = world_->step() ? key_.still_steps + 1 : 0;
  for (int slot = 0; slot < slot_count; ++slot) {
    Toy& toy = heap[slot];
    if (!toy.exists()) continue;
    const Body body = world_->read(slot, key_.bodies[slot]);
    const Point place{nearest_whole(body.state[0] * points_per_metre), nearest_whole(body.state[1] * points_per_metre)};
    toy.motion = place - toy.place;
    toy.place = place;
    toy.angle = body.angle;
  }
  if (++key_.steps == steps_per_keyframe || is_resting()) take_keyframe();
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
    hasher.add(body.radius, body.angle);
    add_all(body.state);
  }
  for (const Contact& contact : key_.contacts) {
    hasher.add(contact.pair);
    add_all(contact.impulses);
  }
  hasher.add(key_.steps, key_.still_steps);
}

}  // namespace ochi::link
