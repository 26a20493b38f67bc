#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <string>

#include "core/error.hpp"

namespace ochi {

/// A struct of nothing but ints and arrays of them, from its numbers in order.
template <class Weights>
Weights weights_from(std::span<const int> numbers) {
  std::array<int, sizeof(Weights) / sizeof(int)> all{};
  if (numbers.size() != all.size()) {
    throw Error("this game's CPU has " + std::to_string(all.size()) + " weights, not " +
                std::to_string(numbers.size()));
  }
  std::ranges::copy(numbers, all.begin());
  return std::bit_cast<Weights>(all);
}

}  // namespace ochi
