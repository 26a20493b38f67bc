#include "draw/distance.hpp"
#include "draw/emblems.hpp"
#include "draw/sprites.hpp"
#include "games/match3/view/fighters.hpp"
#include "games/match3/view/pictures.hpp"
#include "games/match3/view/quest_pages.hpp"

namespace ochi::match3 {
namespace {

/// Upright, the road climbs from the foot of the screen.
struct Chart {
  Rect area;
  bool is_wide;

  Vec at(float x, float y) const {
    return is_wide ? Vec{area.x + area.w * x / 100, area.y + area.h * y / 100}
                   : Vec{area.x + area.w * y / 100, area.bottom() - area.h * x / 100};
  }
  Vec at(const Lair& lair) const { return at(static_cast<float>(lair.x), static_cast<float>(lair.y)); }
};

/// Meadow, marsh and mountains, with scenery wherever no lair or road is.
void draw_land(const Frame& frame, const Chart& chart, Rect room) {
  Canvas& canvas = frame.canvas;
  const float cell = frame.cell();
  draw_panel(canvas, room, Paint::hex(0x23364a), 0.24F * cell);
  const Vec spread = chart.is_wide ? Vec{0.55F * room.w / room.h, 1.15F} : Vec{1.15F, 0.55F * room.h / room.w};
  for (const auto& [x, rgb] : {std::pair{20.0F, 0x4fbf5aU}, {50.0F, 0x2aa8b8U}, {80.0F, 0xd8604aU}}) {
    canvas.sprite(sprites::glow, chart.at(x, 50), std::min(room.w, room.h), Paint::hex(rgb).faded(0.5F), {spread});
  }
  Random random(5);
  constexpr int tries = 110;
  for (int index = 0; index < tries; ++index) {
    const auto x = static_cast<float>(random.below(101));
    const Vec place = chart.at(x, 100.0F * static_cast<float>(index) / tries);
    const bool is_in_the_way = std::ranges::any_of(lairs(), [&](const Lair& lair) {
      const Vec from = chart.at(lairs()[std::max(lair.after, 0)]) + Vec{1, 0};
      return (place - chart.at(lair)).length() < 0.95F * cell ||
             distance::segment(place, from, chart.at(lair)) < 0.45F * cell;
    });
    if (is_in_the_way) continue;
    const bool is_high = x > 62;
    canvas.sprite(sprite_of(is_high ? Prop::mountain : Prop::tree), place, (is_high ? 0.85F : 0.6F) * cell,
                  x > 35 && !is_high ? Paint::hex(0x78a8d8) : Paint::hex(0xc8c8d8));
  }
}

void draw_road(const Frame& frame, Vec from, Vec to, bool is_passable) {
  const int dots = static_cast<int>((to - from).length() / (0.24F * frame.cell()));
  for (int dot = 1; dot < dots; ++dot) {
    frame.canvas.sprite(sprites::disc, mix(from, to, share(dot, dots)), 0.11F * frame.cell(),
                        is_passable ? Paint::hex(0xffe9b0) : white.faded(0.25F));
  }
}

void draw_lair(const Frame& frame, const Quest& quest, int index, Vec place) {
  Canvas& canvas = frame.canvas;
  const Lair& lair = lairs()[index];
  const bool is_open = quest.is_open(index);
  const bool has_focus = frame.hand().focus() == index;
  const float size = (is_open ? 1.2F : lair.is_chief ? 0.85F : 0.62F) * frame.cell();
  if (has_focus)
    canvas.sprite(sprites::glow, place, 2.6F * size,
                  theme::accent.faded(mix(0.5F, 0.9F, pulse(frame.effects.time(), 0.8F))));
  canvas.sprite(sprites::disc, place, size,
                quest.has_beaten(index) ? Paint::hex(0x2f8f5c)
                : is_open               ? theme::raised
                                        : theme::night);
  canvas.sprite(sprites::hoop, place, 1.06F * size, has_focus ? white : is_open ? theme::accent : white.faded(0.3F));
  if (is_open) {
    figures::draw(canvas, figure_of(lair.creature), place, 0.86F * size,
                  {.time = frame.effects.time(), .faces_left = true});
    frame.buttons.emplace_back(Rect::around(place, {size, size}), index);
  } else if (quest.has_beaten(index)) {
    canvas.sprite(sprites::icon(sprites::Icon::check), place, 0.6F * size, white);
  } else if (lair.is_chief) {
    canvas.sprite(emblems::sprite(emblems::Kind::crown), place, 0.62F * size);
  } else {
    frame.write("?", Rect::around(place, {size, size}), 0.32F, theme::soft_ink);
  }
}

void draw_briefing(const Frame& frame, Rect area) {
  const float cell = frame.cell();
  frame.panel(area);
  Rect room = area.inset(0.2F * cell, 0.12F * cell);
  const int focus = frame.hand().focus();
  const bool is_lair = focus >= 0 && focus < lair_count;
  draw_confirm(frame, room.cut_right((frame.layout.is_wide ? 2.4F : 1.7F) * cell, 0.15F * cell).limited({room.w, cell}),
               is_lair ? Text{"Fight", "戦う"} : Text{"Enter", "入る"});
  if (!is_lair)
    return frame.explain(frame.canvas.say({"The shop has items, and spare lives.", "店では道具やライフを買える。"}),
                         room, 0.32F, theme::ink);
  const Lair& lair = lairs()[focus];
  const Canvas& canvas = frame.canvas;
  frame.write(std::string(canvas.say(lair.place)) + "・" + std::string(canvas.say(name_of(lair.creature))) +
                  frame.say({"   Health {}", "　体力{}"}, lair.health),
              room.cut_top(0.5F * cell), 0.34F, theme::accent, Align::left);
  std::string words(canvas.say(lair.advice));
  for (const Boon boon : lair.boons)
    words.append(canvas.say({" ", ""})).append(frame.say(about(boon.perk), boon.amount));
  frame.explain(words, room, 0.27F, theme::ink);
}

}  // namespace

void draw_map(const Frame& frame, const Quest& quest, Rect room) {
  const float cell = frame.cell();
  draw_briefing(frame, room.cut_bottom((frame.layout.is_wide ? 1.45F : 2.0F) * cell, 0.16F * cell));
  const Chart chart{room.inset(0.45F * cell), frame.layout.is_wide};
  draw_land(frame, chart, room);
  for (const Lair& lair : lairs()) {
    if (lair.after != Lair::open_from_the_start)
      draw_road(frame, chart.at(lairs()[lair.after]), chart.at(lair), quest.has_beaten(lair.after));
  }
  for (int index = 0; index < lair_count; ++index) draw_lair(frame, quest, index, chart.at(lairs()[index]));
  // On the last lair or, while that is not beaten, on the side of it towards the middle.
  const Vec last = chart.at(lairs()[quest.lair]);
  const Vec camp =
      last + (quest.is_open(quest.lair) ? Vec{last.x < room.centre().x ? 0.95F : -0.95F, 0.3F} : Vec{0, -0.3F}) * cell;
  figures::draw(frame.canvas, figure_of(callings()[quest.calling].creature), camp, cell,
                {.time = frame.effects.time()});
}

}  // namespace ochi::match3
