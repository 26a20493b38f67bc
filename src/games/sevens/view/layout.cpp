#include "games/sevens/view/layout.hpp"

namespace ochi::sevens {
namespace {

constexpr float plaque_height = 84;
constexpr float talk_height = 30;
constexpr float prompt_height = 34;
constexpr float gap = 8;
constexpr float card_aspect = 0.71F;
constexpr int most_in_narrow_row = 3;

SeatPlaces seat_in(Rect plaque, Rect talk, const Layout& layout) {
  const float u = layout.unit;
  Rect room = plaque.inset(6 * u);
  // A narrow plaque needs its whole width for the name.
  if (plaque.w < 185 * u) {
    const Rect name = room.cut_top(22 * u);
    const Rect portrait = room.cut_left(room.h, 3 * u);
    return {plaque, name, portrait, room, talk};
  }
  const Rect portrait = room.cut_left(room.h, 2 * u);
  const Rect name = room.cut_top(26 * u);
  return {plaque, name, portrait, room.inset(4 * u, 0), talk};
}

/// In the order of play, from the left.
void seat_rivals(Layout& layout, Rect room, Seating seating, int rivals, int lines) {
  const float u = layout.unit;
  const int per_line = (rivals + lines - 1) / lines;
  for (int line = 0; line < lines; ++line) {
    const int here = std::min(per_line, rivals - line * per_line);
    const float stride = std::min((room.w + gap * u) / static_cast<float>(per_line), 270 * u);
    const Rect strip =
        room.cut_top((plaque_height + talk_height) * u).limited({stride * static_cast<float>(here) - gap * u, 999 * u});
    for (int column = 0; column < here; ++column) {
      Rect talk = strip.column(column, here, gap * u);
      const Rect plaque = talk.cut_top(plaque_height * u);
      layout.seats[(seating.home + 1 + line * per_line + column) % seating.seats] =
          seat_in(plaque.limited({232 * u, plaque.h}), talk, layout);
    }
  }
}

}  // namespace

Seating seating_of(const Scene& scene) {
  if (scene.known.seat != onlooker && !scene.sitting.hides_hands) return {scene.known.table.seats, scene.known.seat};
  const auto& characters = scene.sitting.characters;
  const auto person = std::ranges::find(characters, Character::person);
  const int home = person == characters.end() ? 0 : static_cast<int>(person - characters.begin());
  const bool is_watched = person == characters.end() && std::ranges::contains(characters, Character::guest);
  return {scene.known.table.seats, scene.sitting.hides_hands || is_watched ? onlooker : home};
}

Rect Layout::cell(Card place) const {
  Rect row = rows;
  row.h /= suit_count;
  row.y += row.h * static_cast<float>(suit_of(place));
  return row.column(rank_of(place), rank_count);
}

Rect Layout::slot(Card place) const {
  const Rect area = cell(place).inset((is_upright ? 1 : 2.5F) * unit, 2.5F * unit);
  return area.limited({area.h * 0.86F, area.h});
}

// On an upright screen a long hand takes two lines, so that each card is wide enough for a finger.
Rect Layout::in_hand(int index, int cards) const {
  Rect room = hand;
  room.cut_top(lift() + 4 * unit);
  constexpr float overlap = 0.68F;
  const float height = is_upright ? room.h / (1 + overlap) : room.h;
  const Vec size{height * card_aspect, height};
  const bool has_two_lines = is_upright && cards > 7;
  const int first_line = has_two_lines ? (cards + 1) / 2 : cards;
  const bool is_second = index >= first_line;
  const auto here = static_cast<float>(is_second ? cards - first_line : first_line);
  const float stride = std::min(size.x * 0.8F, (room.w - size.x) / static_cast<float>(std::max(first_line - 1, 1)));
  const float across = static_cast<float>(is_second ? index - first_line : index) - (here - 1) / 2;
  const float down = has_two_lines ? (is_second ? 0.5F : -0.5F) * overlap * height : 0;
  return Rect::around(room.centre() + Vec{across * stride, down}, size);
}

Layout lay_out(Rect area, Seating seating) {
  Layout layout;
  layout.is_upright = area.w < 1.1F * area.h;
  const bool has_home = seating.home != onlooker;
  const int rivals = seating.seats - (has_home ? 1 : 0);
  const int lines = layout.is_upright && rivals > most_in_narrow_row ? 2 : 1;
  const float heading = static_cast<float>(lines) * (plaque_height + talk_height);
  const float footer = has_home ? plaque_height : 56;
  const Vec least = layout.is_upright ? Vec{404, heading + footer + 428} : Vec{928, 640};
  const float u = layout.unit = std::min(area.w / least.x, area.h / least.y);
  Rect room = layout.whole = area.limited((least + (layout.is_upright ? Vec{190, 150} : Vec{130, 30})) * u);
  const float spare = room.h - least.y * u;

  if (layout.is_upright) room.cut_top(gap * u);
  seat_rivals(layout, room.cut_top(heading * u), seating, rivals, lines);
  Rect home;
  if (layout.is_upright) {
    Rect bottom = room.cut_bottom(footer * u, gap * u);
    if (has_home) home = bottom.cut_left(std::min(0.56F * bottom.w, 232 * u), gap * u);
    layout.button = bottom.limited({200 * u, 56 * u});
    layout.hand = room.cut_bottom(156 * u + 0.4F * spare).moved({0, -2 * u});
  } else {
    Rect bottom = room.cut_bottom(146 * u);
    home = bottom.cut_left((has_home ? 190 : 140) * u, 2 * gap * u).cut_bottom(plaque_height * u);
    layout.button = bottom.cut_right(140 * u, 2 * gap * u).cut_bottom(plaque_height * u).limited({140 * u, 56 * u});
    layout.hand = bottom;
  }
  layout.prompt = room.cut_bottom(prompt_height * u);
  layout.felt = room;
  layout.rows = room.inset((layout.is_upright ? 7 : 14) * u, 11 * u);
  if (has_home)
    layout.seats[seating.home] = seat_in(home, {home.x, home.y - talk_height * u, home.w, talk_height * u}, layout);
  return layout;
}

}  // namespace ochi::sevens
