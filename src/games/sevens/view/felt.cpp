#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"
#include "games/sevens/view/faces.hpp"
#include "games/sevens/view/frame.hpp"

namespace ochi::sevens {
namespace {

constexpr Paint baize = Paint::hex(0x14595e);
constexpr Paint rail = Paint::hex(0x3c3f8c);

void draw_empty_place(const Frame& frame, Card place, bool is_open, bool is_offered) {
  Canvas& canvas = frame.canvas;
  const Rect slot = frame.layout.slot(place);
  const bool is_aiming = frame.is_at(Chooser::Step::aiming);
  const Paint light = is_aiming ? theme::bright[3].towards(white, 0.35F) : theme::accent;
  canvas.rounded(slot, corner_of(slot), is_offered ? light.faded(0.2F + 0.12F * frame.beat()) : black.faded(0.17F));
  if (is_open || is_offered) {
    canvas.outline(slot, corner_of(slot), 1.5F * frame.layout.unit, is_offered ? light.faded(0.9F) : white.faded(0.3F));
  }
  const Paint ink = white.faded(is_offered ? 0.85F : is_open ? 0.5F : 0.17F);
  const float size = std::min(0.55F * slot.w, 0.28F * slot.h);
  canvas.text(rank_label(place), Rect::around(slot.centre() - Vec{0, 0.6F * size}, {slot.w, size}),
              {.size = size, .paint = ink});
  canvas.sprite(pip(suit_of(place)), slot.centre() + Vec{0, 0.65F * size}, 0.9F * size, ink);
}

void draw_laid_card(const Frame& frame, Card card, bool is_stranded) {
  const Rect slot = frame.layout.slot(card);
  const float settling = frame.effects.settling(card);
  draw_small_card(frame.canvas, card, slot, 1 - 0.09F * std::sin(pi * progress(settling, 0, 0.4F)));
  if (is_stranded) dim_card(frame.canvas, slot, settling);
  if (settling >= 1 || frame.moment.calm) return;
  const float reach = 9 * frame.layout.unit * ease_out(settling);
  frame.canvas.outline(slot.inset(-reach), corner_of(slot), 2 * frame.layout.unit, white.faded(0.8F * (1 - settling)));
}

}  // namespace

void draw_felt(const Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Layout& layout = frame.layout;
  const float u = layout.unit;
  draw_panel(canvas, layout.felt, rail, 20 * u);
  canvas.rounded(layout.felt.inset(4 * u), 16 * u, baize);
  canvas.sprite(sprites::glow, layout.felt.centre(), layout.felt.h, Paint::hex(0x3fc8a8).faded(0.3F),
                {{layout.felt.w / layout.felt.h, 1}});

  Cards shown = frame.table().laid & ~frame.effects.in_the_air();
  for (int seat = 0; seat < frame.table().seats; ++seat) shown &= ~frame.sevens_with(seat);
  const Rows rows(shown, frame.table().house.has_tunnel);
  const Cards hand = frame.scene.known.hand;
  const Cards offered = frame.is_at(Chooser::Step::aiming)     ? frame.table().joker_places(hand)
                        : frame.is_at(Chooser::Step::choosing) ? frame.table().playable(hand)
                                                               : 0;
  // Past a gap, a card opens nothing. On a turned side, those by the seven were laid in order.
  const Cards stranded = rows.behind(pack & ~shown) & Rows(shown, false).behind(pack & ~shown);
  for (const Card place : Each{pack}) {
    frame.hotspots.emplace_back(layout.cell(place), joker_on(place));
    if (has(shown, place)) {
      draw_laid_card(frame, place, has(stranded, place));
    } else {
      draw_empty_place(frame, place, has(rows.open(), place), has(offered, place));
    }
  }
  for (const Card place : Each{offered}) {
    if (frame.points_at(joker_on(place))) draw_small_card(canvas, joker, layout.slot(place));
    if (frame.points_at(joker_on(place)) || frame.points_at(place)) {
      frame.draw_cursor(layout.slot(place).inset(u), corner_of(layout.slot(place)));
    }
  }
}

}  // namespace ochi::sevens
