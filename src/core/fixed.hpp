#pragma once

#include <bit>
#include <compare>
#include <cstdint>

#include "core/hash.hpp"

namespace ochi {

/// A 16.16 fixed-point number: smooth motion that comes out the same on every machine.
class Fixed {
 public:
  constexpr Fixed() = default;
  constexpr Fixed(int whole) : raw_(whole * one) {}  // NOLINT(google-explicit-constructor): every int is exact.
  static constexpr Fixed ratio(std::int64_t numerator, std::int64_t denominator) {
    return from_raw(numerator * one / denominator);
  }

  constexpr int floor() const { return raw_ >> fraction_bits; }
  constexpr int round() const { return (raw_ + one / 2) >> fraction_bits; }
  constexpr Fixed abs() const { return raw_ < 0 ? -*this : *this; }
  /// Rounded down. Zero for a negative number.
  constexpr Fixed sqrt() const {
    if (raw_ <= 0) return {};
    // Newton's steps, from above.
    const auto square = static_cast<std::uint64_t>(raw_) * one;
    std::uint64_t root = std::uint64_t{1} << (std::bit_width(square) + 1) / 2;
    while (root * root > square) root = (root + square / root) / 2;
    return from_raw(static_cast<std::int64_t>(root));
  }
  /// For views only.
  constexpr float to_float() const { return static_cast<float>(raw_) / one; }

  constexpr Fixed operator-() const { return from_raw(-raw_); }
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
  /// Rounds towards zero, so that mirrored motion stays mirrored.
  friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_raw(std::int64_t{a.raw_} * b.raw_ / one); }
  friend constexpr Fixed operator/(Fixed a, int b) { return from_raw(a.raw_ / b); }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  friend constexpr auto operator<=>(Fixed, Fixed) = default;

  constexpr void hash_into(Hasher& hasher) const { hasher.add(raw_); }

 private:
  static constexpr int fraction_bits = 16;
  static constexpr std::int32_t one = 1 << fraction_bits;
  static constexpr Fixed from_raw(std::int64_t raw) {
    Fixed value;
    value.raw_ = static_cast<std::int32_t>(raw);
    return value;
  }

  std::int32_t raw_ = 0;
};

}  // namespace ochi
