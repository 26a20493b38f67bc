#include "games/match3/view/fighters.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"

namespace ochi::match3 {

figures::Kind figure_of(Creature creature) {
  using enum figures::Kind;
  return std::array{
      knight,   mage,  ranger, slime, rat,   bat,   goblin, skeleton, spider, wolf,
      mushroom, ghost, witch,  golem, troll, mimic, imp,    serpent,  lich,   dragon}[static_cast<int>(creature)];
}

Rect name_place(const Layout& layout, int side) {
  return layout.fighters[side]
      .inset(0.14F * layout.grid.cell, 0.06F * layout.grid.cell)
      .cut_top(0.52F * layout.grid.cell);
}

Rect draw_portrait(const Frame& frame, int side, const Portrait& portrait) {
  const float cell = frame.cell();
  const Rect area = frame.layout.fighters[side];
  frame.panel(area);
  if (portrait.is_active) frame.canvas.outline(area, 0.24F * cell, 0.05F * cell, theme::accent);
  Rect room = area.inset(0.14F * cell, 0.1F * cell);
  room.cut_top(0.48F * cell);
  if (portrait.has_name) frame.write(name_of(portrait.creature), name_place(frame.layout, side), 0.34F);

  Rect body = frame.layout.is_wide ? room.cut_top(2.2F * cell, 0.06F * cell) : Rect(room).cut_top(1.6F * cell);
  if (!frame.layout.is_wide) body = side == 0 ? body.cut_left(body.h) : body.cut_right(body.h);
  frame.effects.anchors.fighters[side] = frame.layout.place_of(body.centre());
  frame.canvas.sprite(sprites::glow, body.centre(), 1.5F * body.h, frame.decor.paint.faded(0.4F));
  figures::Stance stance = frame.effects.stance(side, portrait.health == 0, frame.moment.calm);
  // An enemy rises as a fight begins.
  if (side == 1) stance.fallen = std::max(stance.fallen, 1 - frame.effects.after(Happening::fight_began, 0.5F));
  figures::draw(frame.canvas, figure_of(portrait.creature), body.centre(), body.h, stance);

  Rect beside = room;
  if (!frame.layout.is_wide) side == 0 ? beside.cut_left(body.w, 0.06F * cell) : beside.cut_right(body.w, 0.06F * cell);
  const float left = share(portrait.health, portrait.full_health);
  frame.panels().gauge(beside.cut_top(0.44F * cell, 0.06F * cell), left,
                       left > 0.3F ? Paint::hex(0x2fb868) : theme::danger,
                       fmt::format("{}/{}", portrait.health, portrait.full_health));
  return beside;
}

void draw_tile(const Frame& frame, Rect area, int choice, bool is_lit) {
  const float radius = 0.16F * frame.cell();
  frame.canvas.rounded(area, radius,
                       is_lit ? theme::raised.towards(theme::bright[1], 0.35F) : theme::night.faded(0.45F));
  if (choice == Hand::no_focus) return;
  if (frame.hand().focus() == choice) frame.canvas.outline(area, radius, 0.055F * frame.cell(), white);
  frame.buttons.emplace_back(area, choice);
}

void draw_confirm(const Frame& frame, Rect area, const Text& words) {
  const int choice = frame.hand().focus();
  const bool is_open = Offer::has(frame.scene.offer(frame.seat()).open, choice);
  frame.canvas.rounded(area, 0.2F * frame.cell(), is_open ? theme::accent : theme::raised);
  frame.write(words, area.inset(0.12F * frame.cell(), 0), 0.36F, is_open ? theme::night : theme::soft_ink.faded(0.6F));
  frame.buttons.emplace_back(area, choice);
}

float width_of_count(int count, float height) {
  return 1.2F * height + Canvas::text_width(fmt::to_string(count), 0.68F * height);
}

void draw_count(const Frame& frame, Rect& row, Sprite picture, int count, Paint paint) {
  Rect place = row.cut_left(width_of_count(count, row.h));
  frame.canvas.sprite(picture, place.cut_left(row.h).centre(), 0.92F * row.h);
  frame.write(fmt::to_string(count), place, 0.68F * row.h / frame.cell(), paint, Align::left);
}

}  // namespace ochi::match3
