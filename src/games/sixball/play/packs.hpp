#pragma once

#include "core/random.hpp"
#include "games/sixball/rules/cluster.hpp"
#include "games/sixball/rules/shapes.hpp"

namespace ochi::sixball {

/// An attack on its receiver's side: so many balls, which fall in packs of the shape that sent them.
struct Barrage {
  Shape shape = Shape::straight;
  int balls = 0;
  int packs_fallen = 0;

  void hash_into(Hasher& hasher) const { hasher.add(shape, balls, packs_fallen); }
};

/// Takes the next pack out of a barrage: coloured, in its column, and as near the floor as that allows.
/// Where cancelling has left too few balls, the pack lacks its top or its right end.
Cluster take_pack(Barrage& barrage, Random& random);

}  // namespace ochi::sixball
