#pragma once

#include "games/match3/rules/field.hpp"

// Lines of three, and the swaps that make them. All kinds are handled at once.
namespace ochi::match3 {

/// The leftmost or lowest cell of every three in a line.
struct Lines {
  Bits across = 0;
  Bits upright = 0;

  constexpr Bits across_cells() const { return across | across << board_size | across << 2 * board_size; }
  constexpr Bits upright_cells() const { return upright | upright << 1 | upright << 2; }
  constexpr Bits cells() const { return across_cells() | upright_cells(); }
  constexpr bool empty() const { return (across | upright) == 0; }
  constexpr Lines operator|(Lines other) const { return {across | other.across, upright | other.upright}; }
};

/// A cell, and its neighbour to the right or above.
struct Swap {
  static constexpr int count = 2 * cell_count;

  int number = 0;

  /// Of two neighbours.
  static constexpr Swap between(Cell a, Cell b) {
    return {(a.index() < b.index() ? a : b).index() + (a.x == b.x ? cell_count : 0)};
  }
  constexpr int distance() const { return number < cell_count ? board_size : 1; }
  constexpr Cell first() const { return Cell::numbered(number % cell_count); }
  constexpr Cell second() const { return Cell::numbered(number % cell_count + distance()); }
  constexpr Bits cells() const { return (Bits{1} | Bits{1} << distance()) << number % cell_count; }

  friend constexpr bool operator==(Swap, Swap) = default;
};

constexpr bool are_neighbours(Cell a, Cell b) {
  return a.is_inside() && b.is_inside() && (beside(a.bit()) & b.bit()) != 0;
}

/// Each by its first cell.
struct Swaps {
  Bits across = 0;
  Bits upright = 0;

  constexpr bool empty() const { return (across | upright) == 0; }
  constexpr int size() const { return std::popcount(across) + std::popcount(upright); }
  constexpr bool contains(Swap swap) const {
    return ((swap.number < cell_count ? across : upright) >> swap.number % cell_count & 1) != 0;
  }
  constexpr Swaps operator|(Swaps other) const { return {across | other.across, upright | other.upright}; }

  template <class Visit>
  constexpr void for_each(Visit visit) const {
    for (Bits rest = across; rest != 0; rest &= rest - 1) visit(Swap{std::countr_zero(rest)});
    for (Bits rest = upright; rest != 0; rest &= rest - 1) visit(Swap{cell_count + std::countr_zero(rest)});
  }
};

constexpr void exchange(Field& field, Swap swap) {
  const Bits first = Bits{1} << swap.number % cell_count;
  for (Bits& plane : field.planes) {
    const Bits differs = (plane ^ plane >> swap.distance()) & first;
    plane ^= differs | differs << swap.distance();
  }
}

/// The gems that have one of their kind at (dx, dy) from them.
template <int dx, int dy>
constexpr Bits alike(const Field& field) {
  if constexpr (board_size * dx + dy < 0) {
    return moved<-dx, -dy>(alike<-dx, -dy>(field));
  } else {
    const auto differs = [](Bits plane) { return plane ^ plane >> (board_size * dx + dy); };
    return ~(differs(field.planes[0]) | differs(field.planes[1]) | differs(field.planes[2])) & field.coloured() &
           moved<-dx, -dy>(all_cells);
  }
}

constexpr Lines plain_lines(const Field& field) {
  const Bits right = alike<1, 0>(field);
  const Bits above = alike<0, 1>(field);
  return {right & right >> board_size, above & above >> 1};
}

/// The gems that make a line by a step of (dx, dy): with two ahead, or with two to the sides.
template <int dx, int dy>
[[gnu::always_inline]] constexpr Bits line_makers(const Field& field) {
  const Bits one_side = alike<dx + dy, dy + dx>(field);
  const Bits other_side = alike<dx - dy, dy - dx>(field);
  return (alike<2 * dx, 2 * dy>(field) & alike<3 * dx, 3 * dy>(field)) |
         (one_side & (other_side | alike<dx + 2 * dy, dy + 2 * dx>(field))) |
         (other_side & alike<dx - 2 * dy, dy - 2 * dx>(field));
}

/// `always` are the gems whose every swap is legal.
constexpr Swaps plain_swaps(const Field& field, Bits always = 0) {
  const Bits loose = field.filled() & ~field.blockers();
  return {(line_makers<1, 0>(field) | always | moved<-1, 0>(line_makers<-1, 0>(field) | always)) & loose &
              moved<-1, 0>(loose),
          (line_makers<0, 1>(field) | always | moved<0, -1>(line_makers<0, -1>(field) | always)) & loose &
              moved<0, -1>(loose)};
}

// As above, with the wild gems taken for each of their kinds in turn.
Lines wild_lines(const Field& field);
Swaps wild_swaps(const Field& field);

inline Lines lines_of(const Field& field, Specials specials) {
  return specials == Specials::wild && field.cubes() != 0 ? wild_lines(field) : plain_lines(field);
}

/// Those that put a gem into a line, or use a cube.
inline Swaps swaps_of(const Field& field, Specials specials) {
  return specials == Specials::wild && field.cubes() != 0 ? wild_swaps(field) : plain_swaps(field, field.cubes());
}

}  // namespace ochi::match3
