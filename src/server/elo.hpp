#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "match/board.hpp"

namespace ochi::server {

inline constexpr double first_rating = 1500;

struct Contestant {
  double rating = first_rating;
  int place = 1;
  /// For each at the table, the rated matches that the two have lately played together.
  std::array<int, max_seats> meetings{};
};

/// So that two friends, or one person's two accounts, cannot pass each other any number of points.
inline double weight_after(int meetings) {
  constexpr int in_full = 5;
  return std::ldexp(1.0, std::min(in_full - 1 - meetings, 0));
}

/// Elo's rule, with a table counted as a game against each of the others. The changes add up to zero.
inline double new_rating(const Contestant& one, std::span<const Contestant> all) {
  constexpr double most_change = 32;
  double surprise = 0;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Contestant& other = all[index];
    const double scored = one.place < other.place ? 1 : one.place == other.place ? 0.5 : 0;
    const double expected = 1 / (1 + std::pow(10, (other.rating - one.rating) / 400));
    surprise += weight_after(one.meetings[index]) * (scored - expected);
  }
  return one.rating + most_change * surprise / static_cast<double>(all.size() - 1);
}

}  // namespace ochi::server
