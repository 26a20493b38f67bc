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

void SidePanels::gauge(Rect area, float share, Paint paint, std::string_view words) const {
  const float thickness = std::min(area.w, area.h);
  canvas.rounded(area, thickness / 2, theme::night.faded(0.85F));
  canvas.outline(area, thickness / 2, 1.5F, white.faded(0.14F));
  Rect room = area.inset(thickness / 7);
  const Rect filled =
      area.w >= area.h ? room.cut_left(room.w * ochi::unit(share)) : room.cut_bottom(room.h * ochi::unit(share));
  const bool is_labelled = has_words() && !words.empty();
  // Small letters would drown in an outline, so the bar under them is darker instead.
  canvas.rounded(filled, thickness / 2, is_labelled ? paint.towards(theme::night, 0.36F) : paint);
  if (is_labelled) {
    canvas.outline(filled, thickness / 2, 1.5F, paint);
    canvas.text(words, area.inset(thickness / 2, 0), {.size = 0.62F * thickness, .paint = white});
    return;
  }
  const Rect gleam = Rect(filled).cut_top(std::min(filled.h, thickness) / 3).inset(thickness / 5, thickness / 20);
  if (gleam.w > 0 && gleam.h > 0) canvas.rounded(gleam, thickness / 2, white.faded(0.3F));
}

void SidePanels::badge(Rect area, std::string_view words, bool is_lit) const {
  if (is_lit) canvas.rounded(area, area.h / 2, theme::accent);
  canvas.outline(area, area.h / 2, 2, theme::accent);
  if (has_words())
    canvas.text(words, area.inset(0.25F * unit, 0),
                {.size = label_style().size, .paint = is_lit ? theme::night : theme::accent});
}

}  // namespace ochi
