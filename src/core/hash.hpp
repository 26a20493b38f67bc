#pragma once

#include <cstdint>
#include <ranges>
#include <type_traits>

#include "core/random.hpp"

namespace ochi {

/// Hashes values, never memory, so padding, byte order and word size cannot change the result.
/// It takes integers, enums, ranges of hashable things, and types with a `hash_into(Hasher&)` member.
class Hasher {
 public:
  template <class... Values>
  constexpr Hasher& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }
  constexpr std::uint64_t value() const { return state_; }

 private:
  template <class Value>
  constexpr void add_one(const Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      state_ = scramble(state_ + static_cast<std::uint64_t>(value) + 1);
    } else if constexpr (std::is_same_v<Value, Random>) {
      add_one(value.state());
    } else if constexpr (std::ranges::sized_range<Value>) {
      add_one(std::ranges::size(value));
      for (const auto& item : value) add_one(item);
    } else {
      value.hash_into(*this);
    }
  }

  std::uint64_t state_ = 0;
};

}  // namespace ochi
