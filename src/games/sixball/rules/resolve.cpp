#include "games/sixball/rules/resolve.hpp"

namespace ochi::sixball {
namespace {

template <class Bits>
Outcome resolve_at_width(Pile<Bits>& pile, Side lean, Bits loose, Bits changed) {
  Outcome outcome;
  changed |= loose;
  while (true) {
    while (step(pile, loose, lean).all()) changed |= loose;
    const Clearing<Bits> clearing = find_clearing(pile, changed);
    if (!clearing.gone) return outcome;
    ++outcome.chain;
    for_each_shape(clearing, [&](Colour, const Form& form) {
      outcome.shapes.push_back(form.shape);
      outcome.attack += balls_sent(form.shape);
    });
    pile.remove(clearing.gone);
    // Balls that come before the first hole, less one for the other half of an arch, are held as they were.
    loose = pile.balls & (-lowest_bit(clearing.gone) | clearing.gone >> east);
    changed = {};
  }
}

}  // namespace

template <class Bits>
Outcome resolve(Pile<Bits>& pile, Side lean, const Bits& loose, const Bits& unjudged) {
  if (is_over_the_line(pile)) return resolve_at_width(pile, lean, loose, unjudged);
  Pile<Bits128> narrow = resized<Bits128>(pile);
  const Outcome outcome = resolve_at_width(narrow, lean, Bits128(loose), Bits128(unjudged));
  pile = resized<Bits>(narrow);
  return outcome;
}

template Outcome resolve(Pile<Cells>&, Side, const Cells&, const Cells&);
template Outcome resolve(Pile<LowCells>&, Side, const LowCells&, const LowCells&);

Cluster resting_places(const Cells& balls, const Piece& piece, Placement placement) {
  Cluster cluster = landed(balls, cluster_of(piece, placement.x, placement.turn), placement.lean);
  // Each ball has a plane of its own, and the pile has the next.
  Well well{balls, {Cells{}, Cells{}, Cells{}, balls}};
  for (int ball = 0; ball < cluster.size(); ++ball) put(well, cluster[ball].cell, all_colours[ball]);
  Cells loose = well.balls & ~balls;
  while (loose) step(well, loose, placement.lean);
  for (int ball = 0; ball < cluster.size(); ++ball) cluster[ball].cell = cell_at(highest_index(well.by_colour[ball]));
  return cluster;
}

bool is_quiet(const Well& well) {
  return !still_loose(well.balls, well.balls) && !find_clearing(well, well.balls).gone;
}

}  // namespace ochi::sixball
