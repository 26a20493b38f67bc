#pragma once

#include "games/match3/rules/clear.hpp"

// Falling, new gems, and a whole move at once. Play takes the same steps one at a time.
namespace ochi::match3 {

/// Closes every gap, with no branch: each gem falls by 1, 2 and 4, as the count of holes under it has those bits.
constexpr void fall(Field& field) {
  Bits gems = field.filled();
  Bits holes_below = moved<0, 1>(~gems);
#pragma GCC unroll 3
  for (int distance = 1; distance < board_size; distance *= 2) {
    Bits odd = holes_below ^ moved<0, 1>(holes_below);
    odd ^= moved<0, 2>(odd);
    odd ^= moved<0, 4>(odd);
    const Bits falling = odd & gems;
    gems = (gems ^ falling) | falling >> distance;
    for (Bits& plane : field.planes) plane = (plane & ~falling) | (plane & falling) >> distance;
    holes_below &= ~odd;
  }
}

/// Each empty cell gets three random bits, and new ones for as long as they are all zero.
constexpr void refill(Field& field, Random& random) {
  const auto draw = [&] {
    const Bits empty = ~field.filled();
    for (int plane = 0; plane < 3; ++plane) field.planes[plane] |= random.next() & empty;
  };
  // Twice is nearly always enough, so the loop's branch is well predicted.
  draw();
  do {
    draw();
  } while (field.filled() != all_cells);
}

/// Plays out a clear and all that follows. `on_clear(field, clear, round)` sees each round before it is applied.
/// With no `supply`, no new gems fall in.
template <class OnClear>
void cascade(Field& field, Clear clear, Specials specials, Random* supply, OnClear on_clear) {
  for (int round = 1;; ++round) {
    on_clear(field, clear, round);
    apply(field, clear);
    fall(field);
    if (supply) refill(field, *supply);
    const Lines lines = lines_of(field, specials);
    if (lines.empty()) return;
    clear = clear_lines(field, lines, 0, specials);
  }
}

/// The swap must be legal.
template <class OnClear>
void play_swap(Field& field, Swap swap, Specials specials, Random& random, OnClear on_clear) {
  exchange(field, swap);
  cascade(field, clear_after(field, swap, specials), specials, &random, on_clear);
}

/// What a legal swap would clear at first.
inline Clear foresee(Field field, Swap swap, Specials specials) {
  exchange(field, swap);
  return clear_after(field, swap, specials);
}

}  // namespace ochi::match3
