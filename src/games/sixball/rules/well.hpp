#pragma once

#include <array>
#include <cstdint>

#include "games/sixball/rules/grid.hpp"

namespace ochi::sixball {

enum class Colour : std::uint8_t { red, blue, green, purple, yellow };
inline constexpr int colour_count = 5;
inline constexpr std::array all_colours{Colour::red, Colour::blue, Colour::green, Colour::purple, Colour::yellow};

/// A bit set for each colour, and their union.
template <class Bits>
struct Pile {
  Bits balls{};
  std::array<Bits, colour_count> by_colour{};

  constexpr Bits& of(Colour colour) { return by_colour[static_cast<int>(colour)]; }
  constexpr const Bits& of(Colour colour) const { return by_colour[static_cast<int>(colour)]; }

  constexpr void remove(const Bits& gone) {
    balls &= ~gone;
    for (Bits& plane : by_colour) plane &= ~gone;
  }

  friend bool operator==(const Pile&, const Pile&) = default;
  constexpr void hash_into(Hasher& hasher) const { hasher.add(by_colour); }
};

using Well = Pile<Cells>;

template <class Bits>
constexpr void put(Pile<Bits>& pile, int index, Colour colour) {
  pile.balls.set(index);
  pile.of(colour).set(index);
}
constexpr void put(Well& well, Cell cell, Colour colour) { put(well, index_of(cell), colour); }

template <class Visit>
constexpr void for_each_ball(const Well& well, Visit visit) {
  for (const Colour colour : all_colours) {
    for_each_cell(well.of(colour), [&](Cell cell) { visit(cell, colour); });
  }
}

/// The number of rows up to the highest ball.
constexpr int height(const Well& well) { return well.balls ? cell_at(highest_index(well.balls)).y + 1 : 0; }

template <class Bits>
constexpr bool is_over_the_line(const Pile<Bits>& pile) {
  return static_cast<bool>(pile.balls & Bits(above_danger_line));
}

/// The same pile in bit sets of another width.
template <class To, class From>
constexpr Pile<To> resized(const Pile<From>& pile) {
  Pile<To> result{To(pile.balls)};
  for (const Colour colour : all_colours) result.of(colour) = To(pile.of(colour));
  return result;
}

}  // namespace ochi::sixball
