#include "games/sixball/bot/evaluation.hpp"

#include <algorithm>

namespace ochi::sixball {
namespace {

constexpr Bits128 safe_cells(all_cells & ~above_danger_line);
constexpr Bits128 near_line_cells(cells_where([](Cell cell) { return cell.y >= safe_rows - 2 && cell.y < safe_rows; }));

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
constexpr Site nowhere{};

int percent_of(int points, int percent) { return points * std::clamp(percent, 0, 100) / 100; }

}  // namespace

void Judge::Prospects::add(int worth, const Site& at) {
  second = std::max(second, std::min(best, worth));
  site = worth > best ? &at : site;
  best = std::max(best, worth);
}

Judge::Judge(const Weights& weights, Pressure pressure) : weights_(weights), pressure_(pressure) {
  const auto powers = [](int percent) {
    Discounts left{1024};
    for (std::size_t times = 1; times < left.size(); ++times) left[times] = percent_of(left[times - 1], percent);
    return left;
  };
  std::ranges::transform(weights.filler_percent, for_filler_.begin(), powers);
  std::ranges::transform(weights.stray_percent, for_strays_.begin(), powers);
}

int Judge::points_for_ball(int ply) const {
  int points = weights_.attack + pressure_.reward;
  if (ply > 0) points = percent_of(points, pressure_.kept_percent);
  for (; ply > 0; --ply) points = percent_of(points, weights_.delay_percent);
  return points;
}

template <std::size_t form>
void Judge::add_prospects(Prospects& prospects) const {
  const Bits128 own = prospects.own;
  const Bits128 empty = prospects.empty;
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
  // The two slanted straights mirror each other.
  const ByProgress& progress = weights_.progress[std::min(form, weights_.progress.size() - 1)];
  const Bits128 begun = progress[0] > prospects.second   ? twos
                        : progress[1] > prospects.second ? twos & ones
                                                         : Bits128();
  for_each_index(LowCells(open & (begun | fours)), [&](int anchor) {
    const int beyond_two = (many.test(anchor) ? 2 : 0) + (odd.test(anchor) ? 1 : 0);
    int worth = progress[beyond_two];
    if (worth <= prospects.second) return;
    const Site& site = sites[form][anchor];
    worth = worth * for_filler_[beyond_two][std::min(count_bits(site.footing & empty), 31)] >> 10;
    if (worth > prospects.second)
      prospects.add(worth * for_strays_[beyond_two][count_bits(site.around & own)] >> 10, site);
  });
}

const Judge::Prospects& Judge::prospects_of(Bits128 own, Bits128 empty) {
  const Bits64 hash = scramble(own.low() + 3 * own.high() + scramble(empty.low() + 3 * empty.high()));
  Prospects& found = recent_[hash % recent_.size()];
  if (found.site && found.own == own && found.empty == empty) return found;
  found = {own, empty, 0, 0, &nowhere};
  [&]<std::size_t... form>(std::index_sequence<form...>) {
    (add_prospects<form>(found), ...);
  }(std::make_index_sequence<forms.size()>());
  return found;
}

int Judge::conflicts(const std::array<Prospects, colour_count>& prospects, const Pile<Bits128>& pile,
                     Bits128 empty) const {
  int clashing = 0;
  int undermined = 0;
  for (int one = 0; one < colour_count; ++one) {
    for (int other = 0; other < one; ++other) {
      // The form that is further on will clear first.
      const int first = prospects[one].best > prospects[other].best ? one : other;
      const Prospects& later = prospects[one + other - first];
      clashing += later.site->cells & prospects[first].site->cells & empty ? later.best : 0;
      undermined += later.site->footing & pile.by_colour[first] ? later.best : 0;
    }
  }
  return percent_of(clashing, weights_.clash_percent) + percent_of(undermined, weights_.undermined_percent);
}

int Judge::operator()(const Pile<Bits128>& pile) {
  // Nothing can enter the hole under an arch.
  const Bits128 empty = safe_cells & ~with_holes_filled(pile.balls);
  const Bits128 exposed = with_neighbours(empty);
  const int balls = count_bits(pile.balls);
  const int excess = std::clamp(balls + pressure_.incoming - weights_.roomy_balls, 0, 200);
  int worth = weights_.ball * balls + weights_.open_ball * count_bits(pile.balls & exposed) +
              weights_.crowding * excess * excess / 16 + weights_.near_line * count_bits(pile.balls & near_line_cells);

  std::array<Prospects, colour_count> prospects;
  std::array<Bits128, 3> pairs{};
  constexpr std::array ways{east, north_west, north_east};
  int in_forms = 0;
  for (int colour = 0; colour < colour_count; ++colour) {
    const Bits128 own = pile.by_colour[colour];
    prospects[colour] = prospects_of(own, empty);
    in_forms += prospects[colour].best + percent_of(prospects[colour].second, weights_.second_percent);
    worth += weights_.one_colour * count_bits(own) * count_bits(own) / 16;
    for (std::size_t way = 0; way < ways.size(); ++way) pairs[way] |= own & own >> ways[way];
  }
  for (std::size_t way = 0; way < ways.size(); ++way) {
    worth += weights_.pair * count_bits(pairs[way]) +
             weights_.open_pair * count_bits(pairs[way] & (exposed | exposed >> ways[way]));
  }
  return worth + percent_of(in_forms - conflicts(prospects, pile, empty), pressure_.kept_percent);
}

}  // namespace ochi::sixball
