#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "games/sevens/view/frame.hpp"

namespace ochi::sevens {
namespace {

using Step = Chooser::Step;

constexpr Text back_label{"Back", "もどる"};

void draw_button(const Frame& frame, Rect area, std::string_view label, Target target, Paint paint = theme::raised) {
  const float u = frame.layout.unit;
  const bool is_live = target != no_target;
  draw_panel(frame.canvas, area, is_live ? paint : theme::panel, 14 * u);
  frame.canvas.text(label, area.inset(10 * u, 0), {.size = 20 * u, .paint = theme::ink.faded(is_live ? 1 : 0.35F)});
  if (!is_live) return;
  if (frame.points_at(target)) frame.draw_cursor(area, 14 * u);
  frame.hotspots.emplace_back(area, target);
}

void draw_corner_button(const Frame& frame) {
  const Canvas& canvas = frame.canvas;
  const Rect area = frame.layout.button;
  if (frame.is_at(Step::covered)) return draw_button(frame, area, canvas.say({"Show hand", "手札を見る"}), yes_button);
  if (frame.is_at(Step::aiming)) return draw_button(frame, area, canvas.say(back_label), back_button);
  const int seat = frame.scene.known.seat;
  if (seat == onlooker || !frame.table().chairs[seat].is_playing()) return;
  const int left = frame.table().chairs[seat].passes_left;
  draw_button(frame, area, fill(canvas.say({"Pass ({} left)", "パス（あと{}）"}), std::to_string(left)),
              frame.is_at(Step::choosing) ? pass : no_target,
              left == 0 ? theme::danger.towards(theme::panel, 0.4F) : theme::raised);
}

std::string prompt_of(const Frame& frame) {
  const Canvas& canvas = frame.canvas;
  const Table& table = frame.table();
  const Sitting& sitting = frame.scene.sitting;
  if (!frame.scene.chooser || frame.moment.is_diagram || sitting.characters[table.turn] != Character::person) {
    if (sitting.deals == 1) return "";
    return fmt::format(fmt::runtime(canvas.say({"Deal {} of {}", "{}回戦（全{}回）"})), sitting.deal + 1,
                       sitting.deals);
  }
  if (frame.is_at(Step::covered)) {
    return fill(canvas.say({"Player {}'s turn. No peeking!", "{}Pの番です。ほかの人は見ないでね。"}),
                std::to_string(table.turn + 1));
  }
  const Cards hand = frame.scene.known.hand;
  return std::string(canvas.say(
      frame.is_at(Step::doubting)     ? Text{}
      : frame.is_at(Step::aiming)     ? Text{"Choose a place for the joker", "ジョーカーを置く場所をえらぼう"}
      : table.playable(hand) != 0     ? Text{"Your turn: lay a card", "あなたの番：カードを出そう"}
      : table.joker_places(hand) != 0 ? Text{"Lay the joker, or pass", "ジョーカーを出すか、パスしよう"}
                                      : Text{"No card fits, so pass", "出せるカードがないので、パスしよう"}));
}

/// Returns the room inside it.
Rect open_sheet(const Frame& frame, Vec size, float shown) {
  const float u = frame.layout.unit;
  frame.canvas.rounded(frame.layout.felt, 20 * u, theme::night.faded(0.55F * shown));
  const Rect sheet = frame.layout.felt.inset(10 * u).limited(size * u).moved({0, 24 * u * (1 - shown)});
  draw_panel(frame.canvas, sheet, theme::panel, 16 * u);
  return sheet.inset(14 * u);
}

void draw_question(const Frame& frame, Move move) {
  Canvas& canvas = frame.canvas;
  const float u = frame.layout.unit;
  frame.hotspots.clear();
  Rect room = open_sheet(frame, {440, 180}, 1);
  const Rect buttons = room.cut_bottom(52 * u, 8 * u);
  canvas.text(move == pass ? Text{"No passes left", "もうパスできません"}
                           : Text{"That would be a foul", "ジョーカーあがりは反則です"},
              room.cut_top(0.55F * room.h), {.size = 26 * u, .paint = theme::danger.towards(white, 0.2F)});
  canvas.text(Text{"This puts you out of the deal.", "このままだと失格になります。"}, room, {.size = 18 * u});
  draw_button(frame, buttons.column(0, 2, 14 * u), canvas.say(back_label), back_button);
  draw_button(frame, buttons.column(1, 2, 14 * u), canvas.say({"Go out", "失格になる"}), yes_button,
              theme::danger.towards(theme::panel, 0.4F));
}

void draw_standings(const Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Table& table = frame.table();
  const Sitting& sitting = frame.scene.sitting;
  const float u = frame.layout.unit;
  const Rect room = open_sheet(frame, {30 + 115 * static_cast<float>(table.seats), sitting.deals > 1 ? 220.0F : 195.0F},
                               ease_out(progress(frame.phase_age(), 0, 14)));
  for (int seat = 0; seat < table.seats; ++seat) {
    const int place = table.chairs[seat].place;
    const float shown = ease_out(progress(frame.phase_age() - 5 * static_cast<float>(place), 0, 14));
    if (shown == 0) continue;
    Rect column = room.column(place - 1, table.seats, 6 * u).moved({0, 12 * u * (1 - shown)});
    draw_medal(frame, place, column.cut_top(30 * u, 6 * u).limited({72 * u, 30 * u}));
    if (sitting.deals > 1) {
      canvas.text(fill(canvas.say({"Total {}", "合計{}点"}), std::to_string(sitting.tallies[seat].points)),
                  column.cut_bottom(24 * u),
                  {.size = 17 * u, .paint = sitting.place_of(seat) == 1 ? theme::accent : theme::soft_ink});
    }
    canvas.text(fill("+{}", std::to_string(table.points_of(seat))), column.cut_bottom(32 * u, 4 * u), {.size = 26 * u});
    draw_portrait(frame, seat, column);
  }
}

}  // namespace

void draw_notices(const Frame& frame) {
  frame.canvas.text(prompt_of(frame), frame.layout.prompt,
                    {.size = 18 * frame.layout.unit, .paint = frame.scene.chooser ? theme::accent : theme::soft_ink});
  draw_corner_button(frame);
  if (frame.scene.chooser && frame.is_at(Step::doubting)) draw_question(frame, frame.scene.chooser->doubted());
  if (frame.scene.sitting.is_between_deals()) draw_standings(frame);
}

}  // namespace ochi::sevens
