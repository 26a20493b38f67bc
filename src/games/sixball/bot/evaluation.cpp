#include "games/sixball/bot/evaluation.hpp"

#include <algorithm>

namespace ochi::sixball {
namespace {

constexpr Bits128 safe_cells(all_cells & ~above_danger_line);
constexpr Bits128 near_line_cells(cells_where([](Cell cell) { return cell.y >= safe_rows - 2 && cell.y < safe_rows; }));

/// A form at one place in the well.
struct Site {
  Bits128 cells;
  /// The other cells that must be filled before all of its own can be.
  Bits128 footing;
  Bits128 around;
};

using Sites = std::array<std::array<Site, 128>, forms.size()>;

Sites make_sites() {
  Sites table{};
  for (std::size_t form = 0; form < forms.size(); ++form) {
    for_each_index(anchors_of(forms[form], LowCells(safe_cells)), [&](int anchor) {
      LowCells own;
      for (const Cell cell : forms[form].cells) own.set(anchor + index_of(cell));
      const Bits128 cells(own);
      Bits128 cone = cells;
      for (int row = 0; row < safe_rows; ++row) cone |= (cone >> north_west | cone >> north_east) & safe_cells;
      table[form][anchor] = {cells, cone & ~cells, with_neighbours(cells) & ~cells};
    });
  }
  return table;
}

const Sites sites = make_sites();

/// The two best forms of one colour.
struct Prospects {
  int best = 0;
  int second = 0;

  void add(int worth) {
    second = std::max(second, std::min(best, worth));
    best = std::max(best, worth);
  }
};

int discounted(int worth, int percent, int times) {
  for (; times > 0 && worth > 0; --times) worth = worth * percent / 100;
  return worth;
}

template <std::size_t form>
void add_prospects(Bits128 own, Bits128 empty, const Weights& weights, Prospects& prospects) {
  // The forms that no other colour blocks, and a binary count of the balls that each has.
  const Bits128 open = anchors_of(forms[form], own | empty);
  Bits128 ones;
  Bits128 twos;
  Bits128 fours;
#pragma GCC unroll 6
  for (const Cell cell : forms[form].cells) {
    const Bits128 has = own >> index_of(cell);
    const Bits128 carry = ones & has;
    ones = ones ^ has;
    fours |= twos & carry;
    twos = twos ^ carry;
  }
  const LowCells odd(ones);
  const LowCells many(fours);
  for_each_index(LowCells(open & (twos | fours)), [&](int anchor) {
    const int beyond_two = (many.test(anchor) ? 2 : 0) + (odd.test(anchor) ? 1 : 0);
    int worth = weights.progress[static_cast<int>(forms[form].shape)][beyond_two];
    if (worth <= prospects.second) return;
    const Site& site = sites[form][anchor];
    worth = discounted(worth, weights.filler_percent, count_bits(site.footing & empty));
    if (worth > prospects.second) {
      prospects.add(discounted(worth, weights.stray_percent, count_bits(site.around & own)));
    }
  });
}

int worth_of_colour(Bits128 own, Bits128 empty, Bits128 exposed, const Weights& weights) {
  Prospects prospects;
  [&]<std::size_t... form>(std::index_sequence<form...>) {
    (add_prospects<form>(own, empty, weights, prospects), ...);
  }(std::make_index_sequence<forms.size()>());
  int worth = prospects.best + prospects.second * weights.second_percent / 100;
  for (const int distance : {east, north_west, north_east}) {
    const Bits128 pairs = own & own >> distance;
    worth += weights.pair * count_bits(pairs) + weights.open_pair * count_bits(pairs & (exposed | exposed >> distance));
  }
  return worth;
}

}  // namespace

int evaluate(const Pile<Bits128>& pile, int incoming, const Weights& weights) {
  // Nothing can enter the hole under an arch.
  const Bits128 empty = safe_cells & ~with_holes_filled(pile.balls);
  const Bits128 exposed = with_neighbours(empty);
  const int balls = count_bits(pile.balls);
  const int excess = std::max(balls + incoming - weights.roomy_balls, 0);
  int worth = weights.ball * balls + weights.crowding * excess * excess / 16 +
              weights.near_line * count_bits(pile.balls & near_line_cells);
  for (const Bits128& own : pile.by_colour) worth += worth_of_colour(own, empty, exposed, weights);
  return worth;
}

}  // namespace ochi::sixball
