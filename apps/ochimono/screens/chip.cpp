#include "ochimono/screens/chip.hpp"

namespace ochi {
namespace {

using theme::space;

float name_width(const Chip& chip) { return Canvas::text_width(chip.name, theme::small_text) + space; }
float key_width(const Chip& chip) {
  return std::max(Canvas::text_width(chip.key, theme::small_text) + space, 3 * space);
}

bool has_room_for_name(Rect area, const Chip& chip) {
  return key_width(chip) + name_width(chip) * 0.85F <= area.w - space;
}

void draw_face(Canvas& canvas, Rect area, const Chip& chip) {
  constexpr float padding = 0.75F * space;
  const bool is_tall = area.h >= tall_chip;
  const Paint face = chip.is_final && is_tall ? theme::raised.towards(theme::bright[3], 0.5F) : theme::raised;
  canvas.rounded(area, 1.5F * space, chip.is_down ? face.towards(white, 0.2F) : face.faded(is_tall ? 0.85F : 0.5F));
  canvas.caption(sprites::name_of(chip.icon), area);
  if (chip.key.empty()) {
    canvas.sprite(sprites::icon(chip.icon), area.centre(), std::min(area.h, area.w) * 0.5F, theme::ink);
    return;
  }
  constexpr float icon_size = 2.5F * space;
  Rect room = area.inset(space / 2, padding);
  const Vec cap_size{std::min(key_width(chip), std::max(room.w - (is_tall ? 0 : icon_size), room.w / 2)),
                     3.25F * space};
  const bool has_name = !is_tall && !chip.name.empty() && has_room_for_name(area, chip);
  if (!is_tall) room = room.limited({cap_size.x + (has_name ? name_width(chip) : icon_size + space / 2), room.h});
  const Rect cap = (is_tall ? room.cut_bottom(cap_size.y) : room.cut_left(cap_size.x)).limited(cap_size);
  canvas.rounded(cap, padding, theme::ink.faded(0.9F));
  canvas.text(chip.key, cap.inset(2, 0), {.size = theme::small_text, .paint = theme::night});
  if (has_name) {
    room.cut_left(space);
    canvas.text(chip.name, room, {.size = theme::small_text, .paint = theme::soft_ink});
  } else {
    canvas.sprite(sprites::icon(chip.icon), room.centre(), icon_size, theme::soft_ink);
  }
}

}  // namespace

float full_width(const Chip& chip) { return key_width(chip) + name_width(chip) + space; }

void draw_chip(Canvas& canvas, Rect area, const Chip& chip) {
  const float opacity = canvas.opacity();
  canvas.set_opacity(chip.is_idle ? 0.25F * opacity : opacity);
  draw_face(canvas, area, chip);
  canvas.set_opacity(opacity);
}

}  // namespace ochi
