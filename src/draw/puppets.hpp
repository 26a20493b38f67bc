#pragma once

#include "draw/cutout.hpp"

// What the figures are made of. All face right, with their feet at y = 90.
namespace ochi::figures {

/// A body, and one limb that turns about a pivot.
struct Puppet {
  enum class Hold : std::uint8_t { no_limb, in_front, behind };

  Hold hold = Hold::no_limb;
  Vec pivot{};
  /// In radians, clockwise: in a strike, and to and fro at rest.
  float swing = 0;
  float sway = 0.04F;
  /// Of the sway, in radians a second.
  float tempo = 2.6F;
  bool hovers = false;
  cutout::Picture body{};
  cutout::Picture limb{};
};

/// A dark eye with a spark in it.
inline void add_bead_eye(cutout::Picture& picture, Vec centre, float radius) {
  picture.mark(cutout::oval(centre, {0.78F * radius, radius}), cutout::ink)
      .mark(cutout::ball(centre + Vec{-0.2F, -0.38F} * radius, 0.34F * radius), white);
}

/// An eye with a white, which looks ahead.
inline void add_wide_eye(cutout::Picture& picture, Vec centre, float radius, Paint paint = white) {
  picture.mark(cutout::ball(centre, radius + 2), cutout::ink).mark(cutout::ball(centre, radius), paint);
  add_bead_eye(picture, centre + Vec{0.25F, 0.05F} * radius, 0.68F * radius);
}

inline void add_glowing_eye(cutout::Picture& picture, Vec centre, float radius, Paint paint) {
  picture.mark(cutout::ball(centre, 1.5F * radius), paint.faded(0.5F), 2 * radius)
      .mark(cutout::ball(centre, radius), paint)
      .mark(cutout::ball(centre, radius / 2), white);
}

/// A tooth that points down, or up where `length` is below zero.
inline void add_fang(cutout::Picture& picture, Vec root, float length) {
  const Vec half{std::abs(length) / 3, 0};
  picture.body(cutout::plate({root - half, root + half, root + Vec{0, length}}, 1), Paint::hex(0xfffaf0));
}

inline void add_feet(cutout::Picture& picture, float apart, Paint paint) {
  for (const float x : {-apart, apart}) picture.body(cutout::oval({x, 81}, {17, 10}), paint);
}

Puppet knight();
Puppet mage();
Puppet ranger();
Puppet goblin();
Puppet skeleton();
Puppet witch();
Puppet troll();
Puppet imp();
Puppet lich();

Puppet slime();
Puppet rat();
Puppet bat();
Puppet spider();
Puppet wolf();
Puppet mushroom();
Puppet ghost();
Puppet golem();
Puppet mimic();
Puppet serpent();
Puppet dragon();

}  // namespace ochi::figures
