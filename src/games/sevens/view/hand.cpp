#include "games/sevens/view/hand.hpp"

#include "games/sevens/view/faces.hpp"

namespace ochi::sevens {
namespace {

void draw_covered_hand(const Frame& frame) {
  const int cards = frame.table().chairs[frame.table().turn].cards;
  for (int index = 0; index < cards; ++index) draw_card_back(frame.canvas, frame.layout.in_hand(index, cards));
  frame.hotspots.emplace_back(frame.layout.hand, yes_button);
}

Cards usable_cards(const Frame& frame) {
  const Cards hand = frame.scene.known.hand;
  if (frame.is_at(Chooser::Step::aiming)) return only(joker);
  return frame.table().playable(hand) | (frame.table().joker_places(hand) != 0 ? only(joker) : 0);
}

}  // namespace

void draw_hand(const Frame& frame, HandPlaces& places) {
  const Knowledge& known = frame.scene.known;
  const Layout& layout = frame.layout;
  const Cards before = std::exchange(places.shown, 0);
  if (known.seat == onlooker) return;
  if (frame.is_at(Chooser::Step::covered)) return draw_covered_hand(frame);

  places.shown = frame.effects.apparent_hand(known.seat, known.hand) | frame.sevens_with(known.seat);
  const Cards usable = frame.scene.chooser ? usable_cards(frame) : 0;
  const int cards = count(places.shown);
  const float refusal = 1 - progress(frame.effects.since_refusal(), 0, 0.3F);
  const float shake = frame.moment.calm ? 0 : 5 * layout.unit * refusal * std::sin(6 * pi * refusal);
  int index = 0;
  for (const Card card : Each{places.shown}) {
    const Rect rest = layout.in_hand(index, cards);
    const float dealt = frame.dealt(index++, cards);
    const float lift = !has(usable, card) ? 0 : frame.points_at(card) ? 1.25F : 1;
    const Vec goal = rest.centre() - Vec{0, lift * layout.lift()};
    Vec& centre = places.centres[card];
    centre = has(before, card) ? approach(centre, goal, 18, frame.moment.seconds) : goal;
    if (dealt == 0) continue;

    const Rect area = Rect::around(mix(layout.felt.centre(), centre, ease_out(dealt)), {rest.w, rest.h});
    if (dealt < 1) {
      draw_card_back(frame.canvas, area);
      continue;
    }
    const bool is_dim = frame.scene.chooser && !has(usable, card);
    const Rect shaken = area.moved({is_dim ? shake : 0, 0});
    draw_full_card(frame.canvas, card, shaken);
    if (is_dim) dim_card(frame.canvas, shaken, progress(frame.phase_age(), 0, 8));
    if (frame.points_at(card)) frame.draw_cursor(area.inset(layout.unit), corner_of(area));
    frame.hotspots.emplace_back(Rect{area.x, area.y, area.w, rest.bottom() - area.y}, card);
  }
}

}  // namespace ochi::sevens
