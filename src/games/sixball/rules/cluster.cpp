#include "games/sixball/rules/cluster.hpp"

#include <algorithm>

namespace ochi::sixball {

Cluster cluster_of(const Piece& piece, int x, int turn) {
  const Cell origin{x, (x + turn + 1) % 2};
  Cluster cluster;
  for (int ball = 0; ball < 3; ++ball) cluster.push_back({origin + corner_of(turn, ball), piece[ball]});
  return cluster;
}

Cluster shifted(Cluster cluster, Cell by) {
  for (Ball& ball : cluster) ball.cell = ball.cell + by;
  return cluster;
}

Cluster landed(const Cells& balls, const Cluster& cluster, Side lean) {
  int lift = balls ? cell_at(highest_index(balls)).y / 2 * 2 + 2 : 0;
  const auto touches = [&](Cell direction) {
    return std::ranges::any_of(cluster, [&](const Ball& ball) {
      const Cell beside = ball.cell + Cell{0, lift} + direction;
      return beside.y < 0 || contains(balls, beside);
    });
  };
  while (!touches({-1, -1}) && !touches({1, -1})) {
    if (touches({0, -2})) {
      for (const int side : {sign(lean), -sign(lean)}) {
        if (std::ranges::all_of(cluster, [&](const Ball& ball) { return inside(ball.cell.x + side); })) {
          return shifted(cluster, {side, lift - 1});
        }
      }
      break;
    }
    lift -= 2;
  }
  return shifted(cluster, {0, lift});
}

bool fits_in_well(const Cluster& cluster) {
  return std::ranges::all_of(cluster, [](const Ball& ball) { return ball.cell.y < well_rows; });
}

Cells put(Well& well, const Cluster& cluster) {
  Cells filled;
  for (const Ball& ball : cluster) {
    put(well, ball.cell, ball.colour);
    filled.set(index_of(ball.cell));
  }
  return filled;
}

}  // namespace ochi::sixball
