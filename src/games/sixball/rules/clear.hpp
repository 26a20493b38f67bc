#pragma once

#include <array>

#include "games/sixball/rules/shapes.hpp"
#include "games/sixball/rules/well.hpp"

// What clears from a settled pile, for bit sets of any width.
namespace ochi::sixball {

inline constexpr int clearing_group = 6;

template <class Bits>
struct Clearing {
  Bits gone{};
  /// By colour: its strongest form, or null.
  std::array<const Form*, colour_count> forms{};
};

template <class Bits>
constexpr Bits group_around(Bits group, const Bits& plane) {
  while (true) {
    const Bits grown = with_neighbours(group) & plane;
    if (grown == group) return group;
    group = grown;
  }
}

/// The balls of one colour that touch two or more of their own.
template <class Bits>
constexpr Bits well_connected(const Bits& plane) {
  Bits once{};
  Bits twice{};
#pragma GCC unroll 3
  for (const int distance : {east, north_west, north_east}) {
    const Bits ahead = plane >> distance;
    const Bits behind = plane << distance;
    twice |= (ahead & behind) | (once & (ahead | behind));
    once |= ahead | behind;
  }
  return plane & twice;
}

/// Looks only at groups that hold one of the `changed` balls, as the others were judged before.
template <class Bits>
constexpr Clearing<Bits> find_clearing(const Pile<Bits>& pile, const Bits& changed) {
  Clearing<Bits> clearing;
  for (int colour = 0; colour < colour_count; ++colour) {
    const Bits& plane = pile.by_colour[colour];
    if (!(plane & changed)) continue;
    // Every ball of a large group is or touches a well-connected one, so small groups are mostly never walked.
    Bits seeds = well_connected(plane) & with_neighbours(plane & changed);
    Bits gone{};
    while (seeds) {
      const Bits group = group_around(lowest_bit(seeds), plane);
      if (count_bits(group) >= clearing_group) gone |= group;
      seeds &= ~group;
    }
    if (!gone) continue;
    clearing.forms[colour] = best_form(gone);
    clearing.gone |= clearing.forms[colour] ? plane : gone;
  }
  return clearing;
}

/// Strongest first.
template <class Bits, class Visit>
constexpr void for_each_shape(const Clearing<Bits>& clearing, Visit visit) {
  for (const Shape shape : all_shapes) {
    for (const Colour colour : all_colours) {
      const Form* form = clearing.forms[static_cast<int>(colour)];
      if (form && form->shape == shape) visit(colour, *form);
    }
  }
}

}  // namespace ochi::sixball
