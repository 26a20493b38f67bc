#include "games/sevens/view/faces.hpp"

#include "draw/distance.hpp"
#include "draw/sprites.hpp"
#include "games/sevens/view/portraits.hpp"

namespace ochi::sevens {
namespace {

constexpr Paint paper = Paint::hex(0xfffaf0);
constexpr Paint paper_rim = Paint::hex(0xb9b0c9);
constexpr Paint joker_paint = Paint::hex(0x7d3fd6);
constexpr int first_court_rank = 10;

float heart_distance(Vec point) {
  point.x = std::abs(point.x);
  constexpr std::array<Vec, 4> wedge{{{-0.8F, 0.03F}, {0, -0.4F}, {0.8F, 0.03F}, {0, 0.92F}}};
  return std::min((point - Vec{0.44F, -0.32F}).length() - 0.5F, distance::polygon(point, wedge));
}

float suit_distance(Vec point, Suit suit) {
  constexpr std::array<Vec, 3> stem{{{0, 0.05F}, {0.28F, 0.92F}, {-0.28F, 0.92F}}};
  constexpr std::array<Vec, 4> lozenge{{{0, -0.9F}, {0.7F, 0}, {0, 0.9F}, {-0.7F, 0}}};
  if (suit == Suit::hearts) return heart_distance(point);
  if (suit == Suit::diamonds) return distance::polygon(point, lozenge) - 0.06F;
  const float leaves = suit == Suit::spades
                           ? 0.9F * heart_distance(Vec{point.x, -point.y - 0.13F} * (1 / 0.9F))
                           : std::min({(Vec{std::abs(point.x), point.y} - Vec{0.5F, 0.2F}).length() - 0.42F,
                                       (point - Vec{0, -0.5F}).length() - 0.42F, point.length() - 0.25F});
  return std::min(leaves, distance::polygon(point, stem) - 0.02F);
}

Paint paint_pip(Vec point, float pixel, int suit) {
  return white.faded(distance::coverage(suit_distance(point, static_cast<Suit>(suit)), pixel));
}

void draw_stock(Canvas& canvas, Rect area, Paint paint) {
  const float corner = corner_of(area);
  canvas.shadow(area.moved({0, 0.03F * area.w}), 0.06F * area.w, black.faded(0.4F));
  canvas.rounded(area, corner, paper_rim);
  Rect top = area.inset(0.012F * area.w);
  top.h -= 0.025F * area.w;
  canvas.rounded(top, corner, paint);
}

Sprite figure_on(Card card) {
  if (card == joker) return portrait(Court::jester, false);
  const auto suit = static_cast<Suit>(suit_of(card));
  return portrait(static_cast<Court>(rank_of(card) - first_court_rank), suit == Suit::hearts || suit == Suit::diamonds);
}

/// The usual patterns: two columns, and the rest down the middle.
void draw_pips(Canvas& canvas, Card card, Rect area) {
  struct Pattern {
    int pairs;
    std::array<float, 2> middles;
  };
  constexpr std::array<Pattern, first_court_rank> patterns{{{0, {0}},
                                                            {0, {-1, 1}},
                                                            {0, {-1, 1}},
                                                            {2, {}},
                                                            {2, {0}},
                                                            {3, {}},
                                                            {3, {-0.5F}},
                                                            {3, {-0.5F, 0.5F}},
                                                            {4, {0}},
                                                            {4, {-0.67F, 0.67F}}}};
  const int pips = rank_of(card) + 1;
  const auto& [pairs, middles] = patterns[rank_of(card)];
  const float size = area.w * (pips == 1 ? 0.95F : 0.38F);
  const auto put = [&](float x, float y) {
    canvas.sprite(pip(suit_of(card)), area.centre() + Vec{x * (area.w - size) / 2, y * (area.h - size) / 2}, size,
                  suit_paint(suit_of(card)), {.angle = y > 0.1F ? pi : 0});
  };
  for (int pair = 0; pair < pairs; ++pair) {
    for (const float x : {-1.0F, 1.0F}) put(x, 2 * static_cast<float>(pair) / static_cast<float>(pairs - 1) - 1);
  }
  for (int index = 0; index < pips - 2 * pairs; ++index) put(0, index < 2 ? middles[index] : 0);
}

}  // namespace

Sprite pip(int suit) { return {paint_pip, suit}; }

Paint suit_paint(int suit) {
  return std::array{Paint::hex(0x272a55), Paint::hex(0xe2304f), Paint::hex(0xe8690f), Paint::hex(0x12775c)}[suit];
}

float corner_of(Rect card) { return 0.11F * card.w; }

void draw_small_card(Canvas& canvas, Card card, Rect area, float zoom) {
  const bool is_seven = card != joker && rank_of(card) == seven_rank;
  const Vec centre = area.centre();
  draw_stock(canvas, Rect::around(centre, Vec{area.w, area.h} * zoom),
             card == joker ? paper.towards(joker_paint, 0.2F)
             : is_seven    ? paper.towards(theme::accent, 0.4F)
                           : paper);
  const Posture posture{{zoom, zoom}};
  if (card == joker) return canvas.sprite(figure_on(card), centre, 0.92F * area.w, white, posture);
  const Paint paint = suit_paint(suit_of(card));
  const float size = std::min(0.72F * area.w, 0.42F * area.h);
  canvas.text(rank_label(card), Rect::around(centre - Vec{0, 0.23F * area.h * zoom}, {0.92F * area.w, size}),
              {.size = size, .paint = paint, .zoom = zoom});
  canvas.sprite(pip(suit_of(card)), centre + Vec{0, 0.19F * area.h * zoom}, size, paint, posture);
}

void draw_full_card(Canvas& canvas, Card card, Rect area) {
  draw_stock(canvas, area, paper);
  const float w = area.w;
  Rect room = area.inset(0.05F * w, 0.07F * w);
  Rect index = room.cut_left(0.29F * w, 0.02F * w);
  const Paint paint = card == joker ? joker_paint : suit_paint(suit_of(card));
  if (card == joker) {
    for (const std::string_view letter : {"J", "O", "K", "E", "R"}) {
      canvas.text(letter, index.cut_top(0.21F * w), {.size = 0.22F * w, .paint = paint});
    }
  } else {
    canvas.text(rank_label(card), index.cut_top(0.3F * w).inset(-0.025F * w, 0), {.size = 0.33F * w, .paint = paint});
    canvas.sprite(pip(suit_of(card)), index.cut_top(0.3F * w).centre(), 0.25F * w, paint);
  }
  room = room.inset(0.01F * w, 0.06F * w);
  if (card != joker && rank_of(card) < first_court_rank)
    return draw_pips(canvas, card, room.inset(0.02F * w, 0.08F * w));
  canvas.rounded(room, corner_of(area) / 2, paper.towards(paint, 0.17F));
  canvas.sprite(figure_on(card), Rect(room).cut_top(0.7F * room.h).centre(), 1.1F * room.w);
  canvas.sprite(card == joker ? sprites::sparkle : pip(suit_of(card)), room.cut_bottom(0.3F * room.h).centre(),
                0.2F * w, paint);
}

void draw_card_back(Canvas& canvas, Rect area) {
  draw_stock(canvas, area, paper);
  const Rect panel = area.inset(0.08F * area.w);
  canvas.rounded(panel, corner_of(area) / 2, Paint::hex(0x5145c4));
  canvas.outline(panel.inset(0.06F * area.w), corner_of(area) / 2, 0.02F * area.w, theme::accent.faded(0.6F));
  canvas.sprite(sprites::symbol(4), panel.centre(), 0.45F * area.w, theme::accent);
}

void dim_card(Canvas& canvas, Rect area, float amount) {
  canvas.rounded(area, corner_of(area), Paint::hex(0x2c2a7a).faded(0.3F * amount));
}

}  // namespace ochi::sevens
