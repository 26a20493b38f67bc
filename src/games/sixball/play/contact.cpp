#include "games/sixball/play/contact.hpp"

#include <algorithm>

namespace ochi::sixball {

int lowest_row(const Cluster& cluster) {
  return std::ranges::min(cluster, {}, [](const Ball& ball) { return ball.cell.y; }).cell.y;
}

Fixed contact_lift(const Cells& balls, const Cluster& cluster, Fixed sideways) {
  Fixed lift = -lowest_row(cluster);
  if (!balls) return lift;
  const int top_row = cell_at(highest_index(balls)).y;
  for (const Ball& ball : cluster) {
    const Fixed x = sideways + ball.cell.x;
    for (int column = std::max(x.floor() - 1, 0); column <= std::min(x.floor() + 2, right_wall); ++column) {
      const Fixed across = (x - column).abs();
      int y = top_row - (top_row + column) % 2;
      while (y >= 0 && !contains(balls, {column, y})) y -= 2;
      if (y < 0 || across >= 2 || Fixed(y + 2 - ball.cell.y) <= lift) continue;
      // In columns and rows, two balls touch where across² + 3 up² = 4.
      lift = std::max(lift, ((Fixed(4) - across * across) / 3).sqrt() + (y - ball.cell.y));
    }
  }
  return lift;
}

}  // namespace ochi::sixball
