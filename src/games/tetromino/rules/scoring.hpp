#pragma once

#include "games/tetromino/rules/motion.hpp"

namespace ochi::tetromino {

/// What one lock achieved.
struct Clear {
  int lines = 0;
  Spin spin = Spin::none;
  bool is_perfect = false;
  /// It earns the bonus: it is difficult, and so was the clear before it.
  bool is_back_to_back = false;
  /// The clears in a row before this one.
  int combo = 0;

  constexpr int attack() const {
    constexpr int perfect = 10;
    constexpr std::array<std::array<int, 5>, 3> by_spin{{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}}};
    constexpr std::array by_combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    if (is_perfect) return perfect;
    return by_spin[static_cast<int>(spin)][lines] + (is_back_to_back ? 1 : 0) +
           by_combo[std::min<std::size_t>(combo, by_combo.size() - 1)];
  }

  /// At level 1.
  constexpr int points() const {
    constexpr std::array<std::array<int, 5>, 3> by_spin{
        {{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}}};
    constexpr std::array perfect{0, 800, 1200, 1800, 2000};
    constexpr int per_combo = 50;
    return by_spin[static_cast<int>(spin)][lines] * (is_back_to_back ? 3 : 2) / 2 + per_combo * combo +
           (is_perfect ? perfect[lines] : 0);
  }
};

/// What carries over from one lock to the next.
struct Streak {
  /// Locks in a row that cleared.
  int clears = 0;
  /// Difficult clears since the last easy one.
  int difficult = 0;

  constexpr Clear count(int lines, Spin spin, bool is_empty) {
    if (lines == 0) {
      clears = 0;
      return {0, spin};
    }
    difficult = lines == 4 || spin != Spin::none ? difficult + 1 : 0;
    return {lines, spin, is_empty, difficult > 1, clears++};
  }

  constexpr void hash_into(Hasher& hasher) const { hasher.add(clears, difficult); }
};

/// A lock that ends the game.
constexpr bool is_out_of_sight(const Pose& pose) { return pose.y >= shown_rows; }

}  // namespace ochi::tetromino
