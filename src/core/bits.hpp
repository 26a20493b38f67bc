#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/hash.hpp"

// Bit sets of 64, 128 and more bits with one interface, so that bitboard code is written once for all widths.
namespace ochi {

using Bits64 = std::uint64_t;

/// One vector register, which every target has: SSE2, NEON and WebAssembly. Shifts are by 0 to 63.
class Bits128 {
 public:
  constexpr Bits128() = default;
  constexpr explicit Bits128(Bits64 low, Bits64 high = 0) : lanes_{low, high} {}

  Bits64 low() const { return lanes_[0]; }
  Bits64 high() const { return lanes_[1]; }

  explicit operator bool() const { return (low() | high()) != 0; }
  bool operator==(Bits128 other) const { return !Bits128(lanes_ ^ other.lanes_); }
  Bits128 operator~() const { return Bits128(~lanes_); }
  Bits128 operator&(Bits128 other) const { return Bits128(lanes_ & other.lanes_); }
  Bits128 operator|(Bits128 other) const { return Bits128(lanes_ | other.lanes_); }
  Bits128 operator^(Bits128 other) const { return Bits128(lanes_ ^ other.lanes_); }
  Bits128& operator&=(Bits128 other) { return *this = *this & other; }
  Bits128& operator|=(Bits128 other) { return *this = *this | other; }
  Bits128 operator<<(int by) const {
    return Bits128(lanes_ << by | __builtin_shufflevector(Lanes{}, lanes_, 1, 2) >> 1 >> (63 - by));
  }
  Bits128 operator>>(int by) const {
    return Bits128(lanes_ >> by | __builtin_shufflevector(lanes_, Lanes{}, 1, 2) << 1 << (63 - by));
  }
  Bits128 operator+(Bits128 other) const {
    const Bits64 sum = low() + other.low();
    return Bits128(sum, high() + other.high() + (sum < low() ? 1 : 0));
  }
  Bits128 operator-() const { return Bits128(-low(), -high() - (low() != 0 ? 1 : 0)); }

 private:
  using Lanes [[gnu::vector_size(16)]] = Bits64;
  explicit Bits128(Lanes lanes) : lanes_(lanes) {}
  Lanes lanes_{};
};

template <int word_count>
struct WideBits {
  std::array<Bits64, word_count> words{};

  constexpr WideBits() = default;
  constexpr explicit WideBits(Bits64 low) : words{low} {}
  explicit WideBits(Bits128 low) : words{low.low(), low.high()} {}
  /// Cuts off or fills with zeros.
  template <int other_count>
  constexpr explicit WideBits(const WideBits<other_count>& other) {
    for (int i = 0; i < std::min(word_count, other_count); ++i) words[i] = other.words[i];
  }
  constexpr explicit operator Bits128() const { return Bits128(words[0], words[1]); }

  constexpr bool test(int index) const { return (words[index >> 6] >> (index & 63) & 1) != 0; }
  constexpr void set(int index) { words[index >> 6] |= Bits64{1} << (index & 63); }

  /// The 64 bits from `start` upward. `start` must lie before the last word.
  constexpr Bits64 window(int start) const {
    return words[start >> 6] >> (start & 63) | words[(start >> 6) + 1] << 1 << (~start & 63);
  }

  constexpr explicit operator bool() const {
    Bits64 any = 0;
    for (const Bits64 word : words) any |= word;
    return any != 0;
  }
  friend constexpr bool operator==(const WideBits&, const WideBits&) = default;

  constexpr WideBits operator~() const {
    return generate([&](int i) { return ~words[i]; });
  }
  constexpr WideBits operator&(const WideBits& other) const {
    return generate([&](int i) { return words[i] & other.words[i]; });
  }
  constexpr WideBits operator|(const WideBits& other) const {
    return generate([&](int i) { return words[i] | other.words[i]; });
  }
  constexpr WideBits& operator&=(const WideBits& other) { return *this = *this & other; }
  constexpr WideBits& operator|=(const WideBits& other) { return *this = *this | other; }
  /// Shifts are by 0 to 63.
  constexpr WideBits operator<<(int by) const {
    return generate([&](int i) { return words[i] << by | (i > 0 ? words[i - 1] >> 1 >> (63 - by) : 0); });
  }
  constexpr WideBits operator>>(int by) const {
    return generate([&](int i) { return words[i] >> by | (i + 1 < word_count ? words[i + 1] << 1 << (63 - by) : 0); });
  }
  constexpr WideBits operator+(const WideBits& other) const {
    bool carry = false;
    return generate([&](int i) {
      const Bits64 sum = words[i] + other.words[i] + (carry ? 1 : 0);
      carry = sum < words[i] || (carry && sum == words[i]);
      return sum;
    });
  }
  constexpr WideBits operator-() const { return ~*this + WideBits(1); }

  constexpr void hash_into(Hasher& hasher) const { hasher.add(words); }

 private:
  template <class Word>
  static constexpr WideBits generate(Word word) {
    WideBits result;
    for (int i = 0; i < word_count; ++i) result.words[i] = word(i);
    return result;
  }
};

template <class Bits>
constexpr Bits lowest_bit(const Bits& bits) {
  return bits & -bits;
}

// `lowest_index` and `highest_index` need a bit to be set.
constexpr int lowest_index(Bits64 bits) { return __builtin_ctzll(bits); }
constexpr int highest_index(Bits64 bits) { return 63 ^ __builtin_clzll(bits); }

template <int word_count>
constexpr int highest_index(const WideBits<word_count>& bits) {
  int i = word_count - 1;
  while (bits.words[i] == 0) --i;
  return 64 * i + highest_index(bits.words[i]);
}

/// Counts in registers: where the instruction set has no population count, `std::popcount` is a library call.
constexpr int count_bits(Bits64 bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
inline int count_bits(Bits128 bits) { return count_bits(bits.low()) + count_bits(bits.high()); }
template <int word_count>
constexpr int count_bits(const WideBits<word_count>& bits) {
  int count = 0;
  for (const Bits64 word : bits.words) count += count_bits(word);
  return count;
}

template <int word_count, class Visit>
constexpr void for_each_index(const WideBits<word_count>& bits, Visit visit) {
  for (int i = 0; i < word_count; ++i) {
    for (Bits64 word = bits.words[i]; word != 0; word &= word - 1) visit(64 * i + lowest_index(word));
  }
}

}  // namespace ochi
