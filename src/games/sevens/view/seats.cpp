#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"
#include "games/sevens/view/faces.hpp"
#include "games/sevens/view/frame.hpp"
#include "stage/names.hpp"

namespace ochi::sevens {
namespace {

Mood mood_of(const Frame& frame, int seat) {
  const Chair& chair = frame.table().chairs[seat];
  if (!chair.is_playing()) return chair.is_out || chair.cards > 0 ? Mood::glum : Mood::glad;
  const auto remark = frame.effects.remark(seat);
  if (!remark || remark->age > 0.5F) return Mood::calm;
  return remark->occasion == Occasion::joking   ? Mood::glad
         : remark->occasion == Occasion::robbed ? Mood::glum
                                                : Mood::calm;
}

/// Those that are on their way from the dealer are drawn, and not yet counted.
int deal_cards_to(const Frame& frame, int seat) {
  const int cards = frame.table().chairs[seat].cards + count(frame.sevens_with(seat));
  const Rect slot = frame.layout.slot(0);
  int arrived = 0;
  for (int index = 0; index < cards; ++index) {
    const float t = frame.dealt(index, cards);
    arrived += t >= 1 ? 1 : 0;
    if (t <= 0 || t >= 1 || seat == frame.scene.known.seat) continue;
    const Vec centre = mix(frame.layout.felt.centre(), frame.layout.seats[seat].figures.centre(), ease_out(t));
    draw_card_back(frame.canvas, Rect::around(centre, {0.6F * slot.h, 0.84F * slot.h}));
  }
  return arrived;
}

void draw_figures(const Frame& frame, int seat, int cards) {
  Canvas& canvas = frame.canvas;
  const float u = frame.layout.unit;
  const Chair& chair = frame.table().chairs[seat];
  Rect room = frame.layout.seats[seat].figures;
  Rect lower = room.cut_bottom(17 * u);
  if (frame.scene.sitting.deals > 1) {
    const std::string points = std::to_string(frame.scene.sitting.tallies[seat].points);
    canvas.text(fill(canvas.say({"{} pt", "{}点"}), points), (room.w > 100 * u ? room : lower).cut_right(32 * u),
                {.size = 14 * u, .paint = theme::accent, .align = Align::right});
  }
  if (!chair.is_playing()) {
    draw_medal(frame, chair.place, room.cut_left(62 * u).limited({62 * u, 26 * u}));
    if (chair.is_out)
      canvas.text(Text{"Out", "失格"}, lower, {.size = 14 * u, .paint = theme::danger, .align = Align::left});
    return;
  }
  draw_card_back(canvas, room.cut_left(19 * u, 5 * u).limited({17 * u, 23 * u}));
  canvas.text(std::to_string(cards), room,
              {.size = 24 * u,
               .paint = cards <= 2 && frame.dealt(1, 1) >= 1 ? theme::accent : theme::ink,
               .align = Align::left});

  const int passes = frame.table().house.passes;
  const bool is_on_the_brink = chair.passes_left == 0;
  if (passes > 0 && lower.w > 100 * u) {
    canvas.text(Text{"Pass", "パス"}, lower.cut_left(34 * u),
                {.size = 13 * u, .paint = is_on_the_brink ? theme::danger : theme::soft_ink, .align = Align::left});
  }
  const float stride = std::min(15 * u, lower.w / static_cast<float>(std::max(passes, 1)));
  for (int index = 0; index < passes; ++index) {
    const bool is_left = index < chair.passes_left;
    canvas.sprite(is_left ? sprites::disc : sprites::hoop, lower.cut_left(stride).centre(), 0.75F * stride,
                  is_left           ? theme::bright[2]
                  : is_on_the_brink ? theme::danger
                                    : white.faded(0.35F));
  }
}

void draw_talk(const Frame& frame, int seat) {
  const auto remark = frame.effects.remark(seat);
  const Character character = frame.scene.sitting.characters[seat];
  if (!remark || static_cast<int>(character) >= cpu_character_count) return;
  Canvas& canvas = frame.canvas;
  const float u = frame.layout.unit;
  const SeatPlaces& places = frame.layout.seats[seat];
  const std::string_view words = canvas.say(remark_of(character, remark->occasion));
  const float shown = std::min(ease_out(progress(remark->age, 0, 0.07F)), progress(remark->age, 1, 0.9F));
  const float toward = places.talk.y < places.plaque.y ? 1 : -1;
  Rect bubble = places.talk.limited({Canvas::text_width(words, 14 * u) + 20 * u, 23 * u});
  bubble.x = std::clamp(places.plaque.x, places.talk.x, std::max(places.talk.right() - bubble.w, places.talk.x));
  bubble.y += toward * (6 * (1 - shown) - 0.5F) * u;
  const Paint fill_paint = theme::ink.faded(shown);
  canvas.sprite(sprites::disc, {places.portrait.centre().x, bubble.centre().y + toward * 12 * u}, 9 * u, fill_paint);
  canvas.sprite(sprites::disc, {places.portrait.centre().x - 3 * u, bubble.centre().y + toward * 20 * u}, 5 * u,
                fill_paint);
  canvas.rounded(bubble, bubble.h / 2, fill_paint);
  canvas.text(words, bubble.inset(7 * u, 0), {.size = 14 * u, .paint = theme::night.faded(shown)});
}

bool is_in_turn(const Frame& frame, int seat) {
  return frame.scene.sitting.phase == Phase::choosing && frame.table().turn == seat;
}

}  // namespace

void draw_portrait(const Frame& frame, int seat, Rect area) {
  const float size = std::min(area.w, area.h);
  const float nod = is_in_turn(frame, seat) && !frame.moment.calm ? std::sin(frame.phase_age() / 9) : 0;
  frame.canvas.sprite(sprites::disc, area.centre(), size, seat_paint(seat).towards(theme::panel, 0.5F));
  frame.canvas.sprite(portrait(frame.scene.sitting.characters[seat], mood_of(frame, seat)), area.centre(), 0.92F * size,
                      white, {.angle = 0.08F * nod});
}

void draw_medal(const Frame& frame, int place, Rect area) {
  constexpr std::array<Text, max_seats> labels{
      {{"1st", "1位"}, {"2nd", "2位"}, {"3rd", "3位"}, {"4th", "4位"}, {"5th", "5位"}, {"6th", "6位"}}};
  constexpr std::array metals{theme::accent, Paint::hex(0xd5dcf2), Paint::hex(0xe39a62)};
  const bool has_metal = place <= std::ssize(metals);
  frame.canvas.rounded(area, area.h / 2, has_metal ? metals[place - 1] : theme::raised.towards(white, 0.15F));
  frame.canvas.text(labels[place - 1], area.inset(area.h / 5, 0),
                    {.size = 0.68F * area.h, .paint = has_metal ? theme::night : theme::ink});
}

void draw_seats(const Frame& frame) {
  const float u = frame.layout.unit;
  for (int seat = 0; seat < frame.table().seats; ++seat) {
    const SeatPlaces& places = frame.layout.seats[seat];
    const float lit = is_in_turn(frame, seat) ? progress(frame.phase_age(), 0, 8) : 0;
    draw_panel(frame.canvas, places.plaque, theme::panel.towards(theme::raised, lit), 14 * u);
    frame.canvas.outline(places.plaque, 14 * u, 2.5F * u, seat_paint(seat).towards(white, 0.25F).faded(lit));
    draw_portrait(frame, seat, places.portrait);
    draw_figures(frame, seat, deal_cards_to(frame, seat));
    draw_talk(frame, seat);
  }
}

}  // namespace ochi::sevens
