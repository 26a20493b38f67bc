#pragma once

#include "draw/canvas.hpp"
#include "games/sevens/content/cast.hpp"

namespace ochi::sevens {

enum class Mood : std::uint8_t { calm, glad, glum };
enum class Court : std::uint8_t { jack, queen, king, jester };

Sprite portrait(Character character, Mood mood);
Sprite portrait(Court court, bool is_red);

}  // namespace ochi::sevens
