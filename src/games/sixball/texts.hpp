#pragma once

#include <array>

#include "core/text.hpp"
#include "games/sixball/rules/shapes.hpp"

namespace ochi::sixball {

inline constexpr std::array<Text, shape_count> shape_texts{
    {{"Hexagon", "ヘキサゴン"}, {"Pyramid", "ピラミッド"}, {"Straight", "ストレート"}}};

}  // namespace ochi::sixball
