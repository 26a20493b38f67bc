#include <fmt/format.h>

#include "draw/emblems.hpp"
#include "draw/sprites.hpp"
#include "games/match3/view/furniture.hpp"
#include "games/match3/view/pictures.hpp"

namespace ochi::match3 {
namespace {

void draw_card(const Frame& frame, Rect area, Card card, float entrance) {
  Canvas& canvas = frame.canvas;
  const float radius = 0.14F * area.w;
  canvas.rounded(area, radius, theme::night.faded(0.5F));
  canvas.outline(area, radius, 1.5F, white.faded(0.16F));
  if (card == 0) return;
  // It turns face up.
  const float open = std::max(ease_out(entrance), 0.1F);
  canvas.rounded(area.limited({area.w * open, area.h}), radius,
                 card == wild_card ? Paint::hex(0xffeaa8) : Paint::hex(0xfffaf0));
  if (card == wild_card) return canvas.sprite(sprite_of(Prop::cube), area.centre(), 0.86F * area.w, white, {{open, 1}});
  const int kinds = std::popcount(static_cast<unsigned>(card));
  const float zoom = kinds == 1 ? 1 : 0.72F;
  const Rect face = area.inset(0, 0.08F * area.h);
  float place = 0.5F;
  for (int kind = 1; kind <= kind_count; ++kind) {
    if ((card & card_of(kind)) == 0) continue;
    canvas.sprite(sprite_of(Skin::chip, kind), {face.centre().x, face.y + face.h * place / static_cast<float>(kinds)},
                  0.86F * area.w, white, {Vec{open, 1} * zoom});
    ++place;
  }
}

void draw_rank(const Frame& frame, const Poker& poker, Rank rank, Rect area) {
  const float cell = frame.cell();
  const bool is_made = !poker.wants_move() && rank_of(poker.cards) == rank;
  if (is_made || poker.has_skull(rank)) {
    frame.canvas.rounded(area.inset(0, 0.02F * cell), 0.12F * cell,
                         is_made ? theme::accent : theme::danger.faded(0.28F));
  }
  Rect room = area.inset(0.08F * cell, 0);
  const Rect sign = room.cut_left(0.42F * cell, 0.04F * cell);
  if (poker.has_skull(rank)) frame.canvas.sprite(sprite_of(Skin::rune, runes::skull), sign.centre(), 0.38F * cell);
  frame.write(fmt::to_string(terms_of(rank).points), room.cut_right(0.9F * cell), 0.25F,
              is_made ? theme::night : theme::soft_ink, Align::right);
  frame.write(terms_of(rank).name, room, 0.25F, is_made ? theme::night : theme::ink, Align::left);
}

}  // namespace

float draw_furniture(const Frame& frame, const Poker& poker) {
  const float cell = frame.cell();
  const bool is_wide = frame.layout.is_wide;
  draw_figures(frame, {{{"Hands", "役の数"}, fmt::to_string(poker.hands)}});
  frame.panel(frame.layout.feature);
  Rect room = frame.layout.feature.inset(0.14F * cell);

  const Rect hand = room.cut_top((is_wide ? 1.6F : 1.25F) * cell, 0.08F * cell).limited({5 * cell, 1.2F * cell});
  for (int index = 0; index < hand_size; ++index) {
    draw_card(frame, hand.column(index, hand_size, 0.08F * cell), poker.cards[index],
              index + 1 == poker.dealt() ? frame.effects.after(Happening::card_dealt, 0.25F) : 1);
  }
  const int rows = is_wide ? rank_count : (rank_count + 1) / 2;
  const float height = room.h / static_cast<float>(rows);
  for (int index = 0; index < rank_count; ++index) {
    const Rect column = room.column(index / rows, is_wide ? 1 : 2, 0.2F * cell);
    draw_rank(frame, poker, static_cast<Rank>(rank_count - 1 - index),
              {column.x, column.y + height * static_cast<float>(index % rows), column.w, height});
  }

  const auto gauge = [&](int place, int percent, Paint paint, const Text& words) {
    frame.panels().gauge(frame.layout.gauge.column(place, 2, 0.16F * cell), share(percent, 100), paint,
                         frame.canvas.say(words));
  };
  gauge(0, poker.dread, theme::danger, {"Next skull", "次のドクロ"});
  gauge(1, poker.relief, frame.decor.paint, {"Skull breaker", "ドクロ消し"});
  return !poker.wants_move() && poker.has_skull(rank_of(poker.cards)) && poker.coin != 1 ? 1 : 0;
}

void draw_coin_toss(const Frame& frame, const Poker& poker) {
  if (poker.showdown_ticks < Poker::show_ticks) return;
  const float t = progress(static_cast<float>(poker.showdown_ticks) + frame.moment.fraction, Poker::show_ticks,
                           Poker::coin_falls_at);
  const float cell = frame.cell();
  const bool has_fallen = poker.coin != Poker::in_the_air;
  const float facing = has_fallen ? (poker.coin == 1 ? 1.0F : -1.0F) : std::cos(8.5F * pi * t);
  const Posture posture{{1, std::max(std::abs(facing), 0.06F)}};
  const Vec centre = frame.layout.well.centre() + Vec{0, 0.8F - 9 * t * (1 - t)} * cell;
  frame.canvas.rounded(frame.layout.well, 0.3F * cell, theme::night.faded(0.6F * progress(t, 0, 0.15F)));
  frame.canvas.sprite(emblems::sprite(emblems::Kind::coin), centre, 3 * cell, facing > 0 ? white : Paint::hex(0xb04060),
                      posture);
  frame.canvas.sprite(facing > 0 ? emblems::sprite(emblems::Kind::heart) : sprite_of(Skin::rune, runes::skull), centre,
                      1.6F * cell, white, posture);
}

}  // namespace ochi::match3
