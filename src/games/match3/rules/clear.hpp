#pragma once

#include "games/match3/rules/lines.hpp"

// One round of a cascade: what goes, what goes off, and what is left in its place.
namespace ochi::match3 {

inline constexpr int points_per_gem = 50;

struct Clear {
  /// With broken blockers, and the cells where new gems are made.
  Bits gone = 0;
  /// The special gems that go off.
  Bits fired = 0;
  /// Hard blockers that turn soft.
  Bits cracked = 0;
  /// The new special gems.
  Field made{};
  /// A line of three counts one, and each further gem one more.
  int worth = 0;
  /// The most gems in a straight line.
  int longest = 0;

  constexpr Bits holes() const { return gone & ~made.filled(); }
};

/// The cells that a flame, a star or a nova clears.
Bits blast_of(Form form, Cell cell);

// The rare parts of `clear_lines`.
void clear_large_groups(const Field& field, Lines lines, Bits swapped, Specials specials, Clear& clear);
void set_off_specials(const Field& field, Clear& clear);

constexpr void knock_blockers(const Field& field, Clear& clear) {
  const Bits knocked = beside(clear.gone & ~field.blockers()) & field.blockers() & ~clear.gone;
  clear.cracked = knocked & field.hard_blockers();
  clear.gone |= knocked & ~clear.cracked;
}

/// A special gem is made on a `swapped` cell, where its line has one.
inline Clear clear_lines(const Field& field, Lines lines, Bits swapped, Specials specials) {
  Clear clear{.gone = lines.cells()};
  const Bits fours = (lines.across & lines.across >> board_size) | (lines.upright & lines.upright >> 1);
  if ((fours | (lines.across_cells() & lines.upright_cells())) == 0) {
    for (Bits rest = lines.across | lines.upright; rest != 0; rest &= rest - 1) ++clear.worth;
    clear.longest = 3;
  } else {
    clear_large_groups(field, lines, swapped, specials, clear);
  }
  if ((clear.gone & field.powered()) != 0) set_off_specials(field, clear);
  knock_blockers(field, clear);
  return clear;
}

/// Beside a flame or a star, the cube first turns the gems of that kind into more of them.
Clear clear_by_cube(Field& field, Swap swap);

constexpr bool uses_cube(const Field& field, Swap swap, Specials specials) {
  return specials == Specials::arcade && (field.cubes() & swap.cells()) != 0;
}

/// What a legal swap clears, once it has been made. Only `counted` gems can be in its lines.
inline Clear clear_after(Field& field, Swap swap, Specials specials, Bits counted = all_cells) {
  if (uses_cube(field, swap, specials)) return clear_by_cube(field, swap);
  return clear_lines(field, lines_of(field.only(counted), specials), swap.cells(), specials);
}

/// Leaves holes.
constexpr void apply(Field& field, const Clear& clear) {
  field.planes[3] &= ~clear.cracked;
  for (int plane = 0; plane < 5; ++plane)
    field.planes[plane] = (field.planes[plane] & ~clear.gone) | clear.made.planes[plane];
}

}  // namespace ochi::match3
