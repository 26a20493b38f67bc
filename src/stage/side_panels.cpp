#include "stage/side_panels.hpp"

#include "draw/backdrop.hpp"

namespace ochi {

Rect SidePanels::titled(Rect area, const Text& label) const {
  draw_panel(canvas, area, theme::panel, 0.45F * unit);
  Rect room = area.inset(0.15F * unit);
  if (has_words()) canvas.text(label, room.cut_top(0.85F * unit), label_style());
  return room;
}

void SidePanels::figures(Rect area, std::vector<Figure> figures) const {
  if (!has_words()) return;
  draw_panel(canvas, area, theme::panel, 0.45F * unit);
  Rect room = area.inset(0.25F * unit, 0.15F * unit);
  figures.resize(std::min(figures.size(), static_cast<std::size_t>(room.h / (1.85F * unit))));
  const float share = room.h / static_cast<float>(figures.size());
  for (const Figure& figure : figures) {
    Rect place = room.cut_top(share).limited({room.w, 1.5F * unit});
    canvas.text(figure.label, place.cut_top(0.62F * unit), label_style());
    canvas.text(figure.value, place, {.size = std::min(theme::body_text, 0.8F * unit), .paint = figure.paint});
  }
}

void SidePanels::badge(Rect area, std::string_view words, bool is_lit) const {
  if (is_lit) canvas.rounded(area, area.h / 2, theme::accent);
  canvas.outline(area, area.h / 2, 2, theme::accent);
  if (has_words())
    canvas.text(words, area.inset(0.25F * unit, 0),
                {.size = label_style().size, .paint = is_lit ? theme::night : theme::accent});
}

}  // namespace ochi
