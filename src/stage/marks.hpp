#pragma once

#include "draw/canvas.hpp"

// What views show a move with, so that the coach looks alike in every game. Each has a dark edge, to stand out on any
// piece. `unit` is about a piece's width.
namespace ochi::marks {

inline constexpr Paint better = Paint::hex(0x5cf2b0);
inline constexpr Paint played = Paint::hex(0xff7d92);

void frame(Canvas& canvas, Rect area, float unit, Paint paint);
void ring(Canvas& canvas, Vec centre, float unit, Paint paint);
void arrow(Canvas& canvas, Vec from, Vec to, float unit, Paint paint);
/// For a move, or a part of one, that has no place on the board.
void label(Canvas& canvas, std::string_view words, Vec centre, float unit, Paint paint);

}  // namespace ochi::marks
