#pragma once

#include "draw/paint.hpp"

// The one style of every game.
namespace ochi::theme {

inline constexpr float space = 8;
inline constexpr float corner = 2 * space;
/// Of a button or a row: a fingertip.
inline constexpr float row = 6 * space;

inline constexpr float small_text = 15;
inline constexpr float body_text = 20;
inline constexpr float large_text = 40;

inline constexpr Paint sky_top = Paint::hex(0x151a42);
inline constexpr Paint sky_bottom = Paint::hex(0x2b1c52);
inline constexpr Paint night = Paint::hex(0x0c0f28);
inline constexpr Paint panel = Paint::hex(0x262b5e);
inline constexpr Paint raised = Paint::hex(0x383f80);
inline constexpr Paint ink = Paint::hex(0xf4f2ff);
inline constexpr Paint soft_ink = Paint::hex(0xadb1e0);
inline constexpr Paint accent = Paint::hex(0xffcb47);
inline constexpr Paint danger = Paint::hex(0xff5470);

/// Red, blue, green, purple and yellow: also the colours of seats.
inline constexpr std::array<Paint, 5> bright{Paint::hex(0xff5468), Paint::hex(0x3aa5ff), Paint::hex(0x3ed47e),
                                             Paint::hex(0xb070ff), Paint::hex(0xffd23e)};

}  // namespace ochi::theme
