#pragma once

#include <algorithm>
#include <array>

namespace ochi::chain {

inline constexpr int smallest_group = 4;

constexpr int group_bonus(int size) { return size <= smallest_group ? 0 : size <= 10 ? size - 3 : 10; }
constexpr int colour_bonus(int colours) { return colours <= 1 ? 0 : 3 << (colours - 2); }
/// Links count from 1.
constexpr int chain_power(int link) { return link <= 3 ? 8 * (link - 1) : 32 * (link - 3); }

/// `bonus` is that of the colours and of all groups.
constexpr int multiplier(int link, int bonus) { return std::max(chain_power(link) + bonus, 1); }
constexpr int link_points(int link, int blobs, int bonus) { return 10 * blobs * multiplier(link, bonus); }

/// Of a chain whose every link is one smallest group.
constexpr int plain_score(int links) {
  return links <= 0 ? 0 : plain_score(links - 1) + link_points(links, smallest_group, 0);
}

}  // namespace ochi::chain
