#include "games/sixball/play/packs.hpp"

#include <algorithm>

namespace ochi::sixball {
namespace {

Cluster row_pack(int y, const std::array<Colour, colour_count>& colours) {
  Cluster row;
  for (int x = y; x <= right_wall; x += 2) row.push_back({{x, y}, colours[row.size() / 2]});
  return row;
}

Cluster form_pack(const Form& form, const std::array<Colour, colour_count>& five, Random& random) {
  std::array colours{five[0], five[1], five[2], five[3], five[4], five[0]};
  random.shuffle(colours);
  const auto [leftmost, rightmost] = std::ranges::minmax(form.cells, {}, &Cell::x);
  const int x = random.between(-leftmost.x, right_wall - rightmost.x);
  Cluster pack;
  for (int y = 0; y < 3; ++y) {
    for (const Cell cell : form.cells) {
      if (cell.y == y) pack.push_back({cell + Cell{x, x % 2}, colours[pack.size()]});
    }
  }
  return pack;
}

}  // namespace

Cluster take_pack(Barrage& barrage, Random& random) {
  auto colours = all_colours;
  random.shuffle(colours);
  const Cluster whole = barrage.shape == Shape::straight
                            ? row_pack(barrage.packs_fallen % 2, colours)
                            : form_pack(barrage.shape == Shape::hexagon ? ring : upright_pyramid, colours, random);
  Cluster pack;
  for (int i = 0; i < std::min(whole.size(), barrage.balls); ++i) pack.push_back(whole[i]);
  barrage.balls -= pack.size();
  ++barrage.packs_fallen;
  return pack;
}

}  // namespace ochi::sixball
