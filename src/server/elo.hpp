#pragma once

#include <cmath>
#include <span>

namespace ochi::server {

inline constexpr double first_rating = 1500;

struct Contestant {
  double rating = first_rating;
  int place = 1;
};

/// Elo's rule, with a table counted as a game against each of the others. The changes add up to zero.
inline double new_rating(const Contestant& one, std::span<const Contestant> all) {
  constexpr double most_change = 32;
  double surprise = 0;
  for (const Contestant& other : all) {
    const double scored = one.place < other.place ? 1 : one.place == other.place ? 0.5 : 0;
    surprise += scored - 1 / (1 + std::pow(10, (other.rating - one.rating) / 400));
  }
  return one.rating + most_change * surprise / static_cast<double>(all.size() - 1);
}

}  // namespace ochi::server
