#include "games/sixball/rules/quiet_well.hpp"

namespace ochi::sixball {
namespace {

const RollTable rolls;

/// False where the ball at `index` is surely in a group too small to clear. It looks at one register's worth of rows.
[[gnu::always_inline]] inline bool may_clear(const LowCells& plane, int index) {
  // More rows below than above, since a ball that has just landed is at the surface.
  constexpr int bits_below = 36;
  const int start = std::max(index - bits_below, 0);
  const Bits64 near = plane.window(start);
  const Bits64 one_away = with_neighbours(Bits64{1} << (index - start)) & near;
  const Bits64 two_away = with_neighbours(one_away) & near;
  // Most groups end here: a whole group this small can neither clear nor reach out of sight.
  Bits64 beyond_two = two_away & (two_away - 1);
  beyond_two &= beyond_two - 1;
  if (beyond_two == 0) return false;
  const Bits64 group = group_around(with_neighbours(two_away) & near, near);
  const Bits64 edges = ~(~Bits64{0} >> north_east) | (start == 0 ? 0 : (Bits64{1} << north_east) - 1);
  Bits64 beyond_five = group;
  for (int i = 1; i < clearing_group; ++i) beyond_five &= beyond_five - 1;
  return (beyond_five | (group & edges)) != 0;
}

}  // namespace

Outcome QuietWell::place(const Piece& piece, Placement placement) {
  const Roll& roll = rolls(surface_, placement);
  LowCells loose;
  LowCells unjudged;
  if (roll.flips == 0) {
    const Cluster cluster = cluster_of(piece, placement.x, placement.turn);
    for (const Ball& ball : landed(Cells(pile_.balls), cluster, placement.lean)) {
      put(pile_, index_of(ball.cell), ball.colour);
      loose.set(index_of(ball.cell));
    }
  } else {
    const int top = index_of(surface_.top(placement.x));
    const Piece colours = turned(piece, placement.turn);
    surface_ = RollTable::after(surface_, roll, placement.x);
    for (int corner = 0; corner < 3; ++corner) put(pile_, top + roll.ends[corner], colours[corner]);
    bool suspect = false;
    for (int corner = 0; corner < 3; ++corner) {
      if (may_clear(pile_.of(colours[corner]), top + roll.ends[corner])) {
        unjudged.set(top + roll.ends[corner]);
        suspect = true;
      }
    }
    if (!suspect) return {};
  }
  const Outcome outcome = resolve(pile_, placement.lean, loose, unjudged);
  surface_ = surface_of(pile_.balls);
  return outcome;
}

}  // namespace ochi::sixball
