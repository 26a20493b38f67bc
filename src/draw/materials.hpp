#pragma once

#include "draw/paint.hpp"

// The paints that figures and emblems have in common.
namespace ochi::materials {

inline constexpr Paint steel = Paint::hex(0xcbd8ee);
inline constexpr Paint iron = Paint::hex(0x7f8cb3);
inline constexpr Paint gold = Paint::hex(0xffc93c);
inline constexpr Paint wood = Paint::hex(0xb5733a);
inline constexpr Paint leather = Paint::hex(0x82492c);
inline constexpr Paint bone = Paint::hex(0xf6efdc);
inline constexpr Paint skin = Paint::hex(0xffd5b0);
inline constexpr Paint blush = Paint::hex(0xff8f9e);
inline constexpr Paint ruby = Paint::hex(0xf7435c);
inline constexpr Paint sapphire = Paint::hex(0x3f8cf5);
inline constexpr Paint emerald = Paint::hex(0x3fc873);
inline constexpr Paint amethyst = Paint::hex(0xa566f5);
inline constexpr Paint frost = Paint::hex(0x7df0ff);
inline constexpr Paint ember = Paint::hex(0xff8a2b);
/// The inside of a mouth.
inline constexpr Paint maw = Paint::hex(0x55142f);

}  // namespace ochi::materials
