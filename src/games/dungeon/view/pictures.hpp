#pragma once

#include "draw/emblems.hpp"
#include "draw/figures.hpp"
#include "games/dungeon/rules/run.hpp"

namespace ochi::dungeon {

figures::Kind figure_of(Hero hero);
figures::Kind figure_of(Kind foe);
Sprite emblem_of(Relic relic);
Sprite emblem_of(Ware ware);
/// Of anything but a foe. Blocks have the floor's stone.
Sprite sprite_of(Kind kind, int floor);

/// Of its tile, and of its sparks.
Paint paint_of(Kind kind);
Paint stone_of(int floor);

inline constexpr Paint gem_paint = Paint::hex(0x6fe0ff);
inline constexpr Paint health_paint = Paint::hex(0x5fe88f);
inline constexpr Paint poison_paint = Paint::hex(0xc07bff);
inline constexpr Paint fire_paint = Paint::hex(0xff9433);

/// At rest and without its tile.
void draw_kind(Canvas& canvas, Kind kind, int floor, Vec centre, float size, float time);

}  // namespace ochi::dungeon
