#pragma once

#include <cstdint>

namespace ochi {

/// For a `for` loop over a set of bits, lowest first. `first_of(bits)` names the lowest.
template <auto first_of>
struct EachBit {
  std::uint64_t rest;

  constexpr EachBit begin() const { return *this; }
  static constexpr EachBit end() { return {0}; }
  constexpr auto operator*() const { return first_of(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  friend constexpr bool operator==(EachBit, EachBit) = default;
};

constexpr std::uint64_t without_lowest(std::uint64_t bits, int count) {
  for (; count > 0; --count) bits &= bits - 1;
  return bits;
}

}  // namespace ochi
