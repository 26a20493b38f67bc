#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string_view>

// How a game looks to an agent that learns: a board as numbers from 0 to 1, and a move as one of a fixed list of
// actions.
namespace ochi {

/// A named run of an observation's numbers.
struct Part {
  std::string_view name;
  /// Outermost first. Those that it lacks are zero.
  std::array<int, 3> shape{1};

  constexpr int size() const { return shape[0] * std::max(shape[1], 1) * std::max(shape[2], 1); }
};

constexpr int size_of(std::span<const Part> parts) {
  int size = 0;
  for (const Part& part : parts) size += part.size();
  return size;
}

/// Where a part lies in an observation.
struct PartPlace {
  int start;
  Part part;

  constexpr int operator()(int first = 0, int second = 0, int third = 0) const {
    return start + (first * std::max(part.shape[1], 1) + second) * std::max(part.shape[2], 1) + third;
  }
};

template <std::size_t count>
struct PartList {
  std::array<Part, count> parts;

  /// A name that it lacks does not compile.
  consteval PartPlace operator[](std::string_view name) const {
    std::size_t index = 0;
    while (parts.at(index).name != name) ++index;
    return {size_of(std::span(parts).first(index)), parts[index]};
  }
};
template <std::size_t count>
PartList(std::array<Part, count>) -> PartList<count>;

struct Encoding {
  /// Of what `Seen::encode` writes.
  std::span<const Part> parts;
  /// `Seen::actions_for` gives numbers below this.
  int action_count = 0;
  /// Time passes while a seat decides, so an agent may also press buttons tick by tick.
  bool is_real_time = true;
};

constexpr float flag(bool is_set) { return is_set ? 1.0F : 0.0F; }
constexpr float share_of(float value, float most) { return std::clamp(value / most, 0.0F, 1.0F); }
constexpr float share_of(int value, int most) {
  return static_cast<float>(std::clamp(value, 0, most)) / static_cast<float>(most);
}
/// For a count whose small values matter as much as its large ones.
inline float log_share_of(int value, int most) {
  return share_of(std::log1p(static_cast<float>(std::max(value, 0))), std::log1p(static_cast<float>(most)));
}

template <int most>
inline constexpr auto shares_up_to = [] {
  std::array<float, most + 1> shares{};
  for (int count = 0; count <= most; ++count) shares[count] = share_of(count, most);
  return shares;
}();

}  // namespace ochi
