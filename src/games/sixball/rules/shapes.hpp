#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "games/sixball/rules/grid.hpp"

namespace ochi::sixball {

/// Strongest first.
enum class Shape : std::uint8_t { hexagon, pyramid, straight };
inline constexpr int shape_count = 3;
inline constexpr std::array all_shapes{Shape::hexagon, Shape::pyramid, Shape::straight};
inline constexpr std::array<std::string_view, shape_count> shape_names{"hexagon", "pyramid", "straight"};

constexpr std::string_view name_of(Shape shape) { return shape_names[static_cast<int>(shape)]; }
constexpr int balls_sent(Shape shape) { return std::array{36, 24, 19}[static_cast<int>(shape)]; }

/// One way to lay a shape: its cells, counted from the leftmost of its lowest.
struct Form {
  Shape shape;
  std::array<Cell, 6> cells;
};

inline constexpr Form ring{Shape::hexagon, {{{0, 0}, {2, 0}, {3, 1}, {2, 2}, {0, 2}, {-1, 1}}}};
inline constexpr Form upright_pyramid{Shape::pyramid, {{{0, 0}, {2, 0}, {4, 0}, {3, 1}, {2, 2}, {1, 1}}}};

/// Strongest first. Cells are in the order of a walk around or along the form.
inline constexpr std::array<Form, 6> forms{{
    ring,
    upright_pyramid,
    {Shape::pyramid, {{{0, 0}, {1, 1}, {2, 2}, {0, 2}, {-2, 2}, {-1, 1}}}},
    {Shape::straight, {{{0, 0}, {2, 0}, {4, 0}, {6, 0}, {8, 0}, {10, 0}}}},
    {Shape::straight, {{{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 5}}}},
    {Shape::straight, {{{0, 0}, {-1, 1}, {-2, 2}, {-3, 3}, {-4, 4}, {-5, 5}}}},
}};

/// The cells from which the whole form lies on `cells`.
template <class Bits>
[[gnu::always_inline]] constexpr Bits anchors_of(const Form& form, const Bits& cells) {
  Bits anchors = cells;
#pragma GCC unroll 6
  for (const Cell cell : form.cells) anchors &= cells >> index_of(cell);
  return anchors;
}

/// The strongest form that lies on `cells`, or null.
template <class Bits>
constexpr const Form* best_form(const Bits& cells) {
#pragma GCC unroll 6
  for (const Form& form : forms) {
    if (anchors_of(form, cells)) return &form;
  }
  return nullptr;
}

}  // namespace ochi::sixball
