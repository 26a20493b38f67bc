#pragma once

#include "draw/canvas.hpp"

// Pictures that any game or menu may use. All but the marbles are white, to be tinted.
namespace ochi::sprites {

extern const Sprite disc;
extern const Sprite hoop;
extern const Sprite glow;
extern const Sprite sparkle;

/// A glossy ball in one of `theme::bright`, without its symbol.
Sprite marble(int colour);
/// The symbol of one of `theme::bright`, which tells it apart without colour.
Sprite symbol(int colour);

/// A marble with its symbol. Only the symbol turns, so the light stays above.
void draw_marble(Canvas& canvas, int colour, Vec centre, float size, Paint tint = white, Posture posture = {});

enum class Icon : std::uint8_t {
  left,
  right,
  down,
  drop,
  turn_left,
  turn_right,
  half_turn,
  hold,
  copy,
  erase,
  undo,
  play,
  pause,
  back,
  forward,
  close,
  up,
  check,
  bolt,
  wind,
  bulb,
  download,
  book,
  chart
};
Sprite icon(Icon which);
/// For a caption, such as `[pause]`.
std::string_view name_of(Icon which);

}  // namespace ochi::sprites
