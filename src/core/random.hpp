#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace ochi {

/// SplitMix64's output function: every input bit changes about half of the output bits.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
class Random {
 public:
  constexpr Random() = default;
  /// Streams of one seed are independent, so drawing garbage never changes the pieces.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + increment) + stream)) {}

  constexpr std::uint64_t next() { return scramble(state_ += increment); }
  /// 0 to bound - 1. The bias is below bound / 2^32.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <class Range>
  constexpr auto pick(const Range& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

  template <class Range>
  constexpr void shuffle(Range& range) {
    for (int i = static_cast<int>(std::size(range)) - 1; i > 0; --i) std::swap(range[i], range[below(i + 1)]);
  }

  constexpr std::uint64_t state() const { return state_; }

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;
  std::uint64_t state_ = 0;
};

}  // namespace ochi
