#pragma once

#include "draw/geometry.hpp"
#include "games/sevens/play/scene.hpp"

namespace ochi::sevens {

struct Seating {
  int seats = fewest_players;
  /// The seat that sits by the hand, at the bottom. Where people take turns with it, there is none.
  int home = onlooker;
};

Seating seating_of(const Scene& scene);

struct SeatPlaces {
  Rect plaque;
  Rect name;
  Rect portrait;
  /// Cards and passes left.
  Rect figures;
  Rect talk;
};

struct Layout {
  /// One at the usual size.
  float unit = 1;
  bool is_upright = false;
  Rect whole;
  Rect felt;
  Rect rows;
  Rect prompt;
  Rect hand;
  Rect button;
  std::array<SeatPlaces, max_seats> seats{};

  Rect cell(Card place) const;
  /// A card that lies there.
  Rect slot(Card place) const;
  /// Card `index` of a hand of `cards`, before it is lifted.
  Rect in_hand(int index, int cards) const;
  float lift() const { return (is_upright ? 13 : 18) * unit; }
};

Layout lay_out(Rect area, Seating seating);

}  // namespace ochi::sevens
