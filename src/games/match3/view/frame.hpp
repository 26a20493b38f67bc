#pragma once

#include "draw/backdrop.hpp"
#include "games/match3/view/effects.hpp"
#include "stage/look.hpp"

namespace ochi::match3 {

inline float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

/// All that one frame is drawn from.
struct Frame {
  Canvas& canvas;
  const Scene& scene;
  const Layout& layout;
  const Decor& decor;
  Effects& effects;
  Buttons& buttons;
  Moment moment;

  float cell() const { return layout.grid.cell; }
  SidePanels panels() const { return layout.panels(canvas); }
  /// The one whose turn it is, or the only one.
  int seat() const { return std::holds_alternative<Battle>(scene.referee) ? scene.side() : 0; }
  const Hand& hand() const { return scene.hands[seat()]; }

  /// `size` is in cells. A miniature has no words.
  void write(std::string_view words, Rect area, float size, Paint paint = theme::ink,
             Align align = Align::centre) const {
    if (panels().has_words()) canvas.text(words, area, {.size = size * cell(), .paint = paint, .align = align});
  }
  void write(const Text& words, Rect area, float size, Paint paint = theme::ink, Align align = Align::centre) const {
    write(canvas.say(words), area, size, paint, align);
  }
  void explain(std::string_view words, Rect area, float size, Paint paint = theme::soft_ink,
               Align align = Align::left) const {
    if (!panels().has_words()) return;
    const float height = Canvas::paragraph_height(words, size * cell(), area.w);
    canvas.paragraph(words, area.limited({area.w, height}), {.size = size * cell(), .paint = paint, .align = align});
  }
  std::string say(const Text& words, int number) const { return fill(canvas.say(words), std::to_string(number)); }
  void panel(Rect area) const { draw_panel(canvas, area, theme::panel, 0.24F * cell()); }
};

}  // namespace ochi::match3
